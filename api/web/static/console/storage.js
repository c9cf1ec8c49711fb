// What the phone keeps through a reload.

export const load = (key) => JSON.parse(localStorage.getItem(key));

export const save = (key, value) => localStorage.setItem(key, JSON.stringify(value));

const KNOWN = /^tuomari\.console\.(.+)\/(.+)\.known$/;

/** Each console that this phone has opened: its `path` and its `teams`. */
export const consolesSeen = () =>
  Object.keys(localStorage).flatMap((key) => {
    const [, league, match] = key.match(KNOWN) ?? [];
    return match ? { path: `/leagues/${league}/matches/${match}/referee`, teams: load(key).teams } : [];
  });

/** Save what must not be lost. Room is made by forgetting what can be read again. */
export function saveSurely(key, value) {
  try {
    save(key, value);
  } catch {
    for (const other of Object.keys(localStorage))
      if (KNOWN.test(other)) localStorage.removeItem(other);
    save(key, value);
  }
}
