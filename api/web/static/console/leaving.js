// With no signal a link leads to the browser's error page, and the console may not come back.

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
  if (await talk.wait(isHeard)) return () => location.assign(href);
  const others = await talk.wait(keptConsoles);
  const path = await talk.ask("No signal", (answer) => [
    warning("That page needs signal. The console works without."),
    others.length > 0 && choices("So do these matches, which this phone has kept", others, answer),
  ]);
  return () => location.assign(path);
};

/**
 * The league's other consoles that would open with no signal, as `[path, title]`.
 * @type {() => Promise<string[][]>}
 */
const keptConsoles = async () => {
  const [league] = location.pathname.split("/matches/");
  const others = consolesSeen().filter(
    ({ path }) => path.startsWith(`${league}/`) && path !== location.pathname,
  );
  const pages = await Promise.all(others.map(({ path }) => window.caches?.match(path, { ignoreVary: true })));
  return others
    .filter((_, index) => pages[index])
    .map(({ path, teams: { home, away } }) => [path, `${home.name} v ${away.name}`]);
};
