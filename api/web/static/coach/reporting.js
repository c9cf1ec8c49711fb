// What a coach says of a game: its result, that the other's is right, or that it is not.

import { el } from "../dom.js";
import { ask } from "../desk/asking.js";
import { REASON, rowsOf } from "../desk/forms.js";
import { sheetInWords } from "../desk/players-sheet.js";
import { asMeant, resultInputs } from "../desk/result-inputs.js";
import { deed, task } from "../desk/task.js";
import { refusalInWords } from "../game-words.js";
import { _, pgettext } from "../messages.js";

/** @import { Json, Match, Side } from "../desk/shapes.js" */
/** @import { Coach } from "./games.js" */

/** @type {(coach: Coach, match: Match) => string} */
const draftKey = (coach, { id }) => `tuomari.result.${coach.league.id}.${coach.team}.${id}`;

/**
 * What he has typed for the game, which outlives a reload.
 * @type {(coach: Coach, match: Match) => Json | undefined}
 */
export const typedFor = (coach, match) =>
  JSON.parse(sessionStorage.getItem(draftKey(coach, match)) ?? "null") ?? undefined;

/** @type {(coach: Coach, match: Match, result: Json) => unknown[]} */
export const figuresOf = (coach, match, { score, casualties, conceded, winner }) => {
  /** @type {(side: Side) => string} */
  const name = (side) => coach.teamName(match[side]);
  /** @type {(side: Side) => string[]} */
  const row = (side) => [name(side), String(score[side]), String(casualties[side])];
  const figures = rowsOf(_("The result"), [_("Team"), _("Score"), _("Casualties")], [row("home"), row("away")]);
  figures.classList.add("figures-by-side");
  return [
    figures,
    conceded
      ? el("p", {}, _("{team} conceded.", { team: name(conceded) }))
      : winner && el("p", {}, _("{team} go through.", { team: name(winner) })),
  ];
};

/** @type {(coach: Coach, match: Match) => HTMLElement} */
export const entering = (coach, match) => {
  const result = resultInputs(coach, match, typedFor(coach, match), { byName: true });
  const form = task(coach, {
    title: _("Enter the result"),
    parts: [result.node],
    async send(values, id) {
      const meant = await asMeant(coach, match, result.read());
      const body = [
        ...figuresOf(coach, match, meant),
        await sheetInWords(coach, match, meant.players ?? []),
        _("Once it is sent, only the organiser can change it."),
      ];
      await ask({ title: _("Send this result?"), body, answers: [_("Send")] });
      const news = _("It is sent. Ask your opponent to confirm it.");
      return write(coach, match, "events", { id, type: "result", ...meant }, news);
    },
  });
  for (const type of ["input", "click"])
    form.addEventListener(type, () => sessionStorage.setItem(draftKey(coach, match), JSON.stringify(result.read())));
  return form;
};

/** @type {(coach: Coach, match: Match) => HTMLElement} */
export const confirming = (coach, match) =>
  task(coach, {
    title: _("Confirm the result"),
    send: (values, id) =>
      write(coach, match, `events?expect=${match.version}`, { id, type: "confirm" }, _("The result is confirmed.")),
  });

/** @type {(coach: Coach, match: Match, isUrgent: boolean) => HTMLElement} */
export const disputing = (coach, match, isUrgent) => {
  const form = deed(coach, _("Dispute the result"), _("Dispute the result"), async (id) => {
    const hint = _("Everybody can read this, for ever. Name no real person.");
    const specs = [{ ...REASON, label: _("What is wrong?"), hint }];
    const { values } = await ask({ title: _("Dispute the result?"), specs, answers: [pgettext("verb", "Dispute")] });
    return write(coach, match, "disputes", { id, ...values }, _("It is disputed. See the organiser."));
  });
  return isUrgent ? form : el("details", {}, el("summary", {}, _("Is it wrong?")), form);
};

/**
 * Gives the news. A refusal that the game's present state explains is told here, in those words.
 * @type {(coach: Coach, match: Match, path: string, body: Json, news: string) => Promise<string>}
 */
const write = async (coach, match, path, body, news) => {
  try {
    await coach.post(`matches/${match.id}/${path}`, body);
    return news;
  } catch (problem) {
    const refusal = /** @type {Json} */ (problem);
    const why = await overtaken(coach, match, refusal.status);
    if (!why) throw Object.assign(refusal, { message: inWords(coach, match, refusal.message) });
    await coach.tell(why, "warn");
    return "";
  }
};

/** @type {(coach: Coach, match: Match, message: string) => string} */
const inWords = (coach, match, message) =>
  refusalInWords(message, match, (side) => coach.teamName(match[/** @type {Side} */ (side)]));

/** @type {(coach: Coach, match: Match, status: number) => Promise<string | null>} */
const overtaken = async (coach, match, status) => {
  if (status === 401) return _("Nothing was sent.");
  if (status !== 409 && status !== 422) return null;
  const now = await coach.get(`matches/${match.id}`);
  if (now.version === match.version) return null;
  if (now.annulled) return _("The organiser has cancelled that game, so nothing was sent.");
  if (match.stage === "finished") return _("The game has changed meanwhile, so nothing was sent. Look at it again.");
  return now.stage === "finished" ? _("That game had a result already, so yours was not sent.") : null;
};
