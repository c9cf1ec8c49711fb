// A console that the phone has kept opens without the server, which otherwise remembers the language.

const YEAR_SECONDS = 365 * 24 * 3600;

/** Remember the language of the address, or else change to the one that is remembered. */
export const followChoice = () => {
  const shown = document.documentElement.lang;
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked === shown) document.cookie = `lang=${shown}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
  const [, chosen] = document.cookie.match(/(?:^|; )lang=([\w-]+)/) ?? [];
  if (!asked && chosen && chosen !== shown) location.replace(`?lang=${chosen}`);
};
