// With no signal a link leads to the browser's error page, and the console may not come back.

import { warning } from "./controls.js";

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
  if (!(await talk.wait(isHeard)))
    await talk.ask("No signal", () =>
      warning("That page needs signal. The console works without."),
    );
  return () => location.assign(href);
};
