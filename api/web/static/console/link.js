// Whether the link that opened the console still lets its referee report.

import { _ } from "../messages.js";
import { token } from "../token.js";

export class Link extends EventTarget {
  /** @type {string | undefined} The token's role, once the server has said it. */
  role;
  /** @type {string | undefined} */
  #fault;
  #ledger;
  #league;

  /**
   * @param {{ token(): Promise<{ role: string, league: string | null }> }} ledger
   * @param {string} league
   */
  constructor(ledger, league) {
    super();
    this.#ledger = ledger;
    this.#league = league;
  }

  /** Why it does not, if it does not. */
  get fault() {
    return token() ? this.#fault : _("Open the commissioner’s link, or paste its token.");
  }

  /** With no signal, what was last known stands. */
  async check() {
    if (!token()) return;
    try {
      const { role, league } = await this.#ledger.token();
      this.role = role;
      const isOurs = (league ?? this.#league) === this.#league;
      this.#fault = isOurs ? undefined : _("This link is for another league. Ask the commissioner.");
    } catch (problem) {
      if (/** @type {{ status: number }} */ (problem).status !== 401) return;
      this.#fault =
        _("This link was revoked, or was never valid. Ask the commissioner for a new one.");
    }
    this.dispatchEvent(new Event("change"));
  }
}
