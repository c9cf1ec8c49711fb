// With no signal a link leads to the browser's error page, and the console may not come back.

import { _ } from "../messages.js";
import { choices, warning } from "./controls.js";
import { consolesSeen } from "./storage.js";

/** @import { App, Talk } from "./types.js" */

/**
 * Ask, and give the deed.
 * @type {(talk: Talk, app: App, href: string) => Promise<() => void>}
 */
export const leave = async (talk, { match }, href) => {
  const isHeard = async () =>
    match.reachable &&
    match.refresh().then(
      () => true,
      () => false,
    );
  const wouldOpen = async () => (await isKept(href)) || isHeard();
  if (await talk.wait(wouldOpen)) return () => location.assign(href);
  const others = await talk.wait(keptConsoles);
  const path = await talk.ask(_("No signal"), (answer) => [
    warning(_("That page needs signal. The console works without.")),
    others.length > 0 && choices(_("So do these matches, which this phone has kept"), others, answer),
  ]);
  return () => location.assign(path);
};

/** @type {(href: string) => Promise<boolean>} */
const isKept = async (href) => Boolean(await window.caches?.match(href, { ignoreVary: true }));

/**
 * The league's other consoles that would open with no signal, as `[path, title]`.
 * @type {() => Promise<string[][]>}
 */
const keptConsoles = async () => {
  const [league] = location.pathname.split("/matches/");
  const others = consolesSeen().filter(
    ({ path }) => path.startsWith(`${league}/`) && path !== location.pathname,
  );
  const pages = await Promise.all(others.map(({ path }) => isKept(path)));
  return others
    .filter((other, index) => pages[index])
    .map(({ path, teams: { home, away } }) => [path, _("{home} v {away}", { home: home.name, away: away.name })]);
};
