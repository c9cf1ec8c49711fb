// Asking for a card: its colour alone, or the offence that earns it.

import { _, pgettext } from "../../messages.js";
import { choices } from "../controls.js";

/** @import { Body, Talk } from "../types.js" */

const YELLOW = ["weapon_carried", "ball_kicked", "minor"];
const RED = ["weapon_used", "excessive_kicking"];
const RED_IN_A_BREAK = [["dugout", pgettext("offence", "Dugout")], "scuffle"];

/** @type {(talk: Talk, players: string[]) => Promise<Body>} */
export const card = async (talk, [player]) => {
  const question = _("Which card for {player}?", { player: talk.match.label(player) });
  const reds = talk.stage() === "break" ? [...RED, ...RED_IN_A_BREAK] : RED;
  const given = await talk.ask(question, (answer) => {
    /** @type {(colour: string) => (offence: string) => void} */
    const earned = (colour) => (offence) => answer({ colour, offence });
    const colours = ["yellow", "red", [null, _("With a reason…")]];
    return [
      choices(null, colours, (/** @type {string} */ colour) => answer(colour && { colour })),
      choices(_("Yellow for"), YELLOW, earned("yellow")),
      choices(_("Red for"), reds, earned("red")),
    ];
  });
  const specs = [
    { name: "colour", options: ["yellow", "red"], value: "yellow" },
    { name: "reason" },
  ];
  return { type: "card", player, ...(given ?? (await talk.fill(question, specs))) };
};
