// One match: putting right its result or its place in the schedule, or annulling it.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { ask } from "./asking.js";
import { disputeForms } from "./disputes.js";
import { REASON, changed, reasonOr, spread } from "./forms.js";
import { inputs } from "./inputs.js";
import { mendingForm, resultForm } from "./result-form.js";
import { sideOptions } from "./result-inputs.js";
import { billing, engagements, isToPlay, matchOptions, outcome, placing, readSeason, scoreline, withTies } from "./season.js";
import { task } from "./task.js";
import { SCHEDULE, dayAndTime, scheduled } from "./when.js";

/** @import { Desk, Json, Match } from "./shapes.js" */

/** @type {(desk: Desk, id: string) => Promise<unknown>} */
export const matchSection = async (desk, id) => {
  const [state, { brackets }] = await Promise.all([desk.get(`matches/${encodeURIComponent(id)}`), desk.get("brackets")]);
  const [match] = withTies([state], brackets);
  if (match.annulled) return [summary(desk, match), await disputeForms(desk, match)];
  const isOver = match.stage === "finished";
  const isBare = isOver && !match.half;
  const isLevelTie = isOver && match.playoff && !match.gave_up.length && match.score.home === match.score.away;
  const others = isBare ? (await readSeason(desk)).matches.filter(isToPlay) : [];
  return spread(
    [
      summary(desk, match),
      await disputeForms(desk, match),
      isToPlay(match) && resultForm(desk, [match], match),
      isLevelTie && namingTheWinner(desk, match),
      isBare && mendingForm(desk, match),
      others.length > 0 && moving(desk, match, others),
    ],
    [rescheduling(desk, match), isOver && reopening(desk, match), annulling(desk, match)],
  );
};

/** @type {(desk: Desk, match: Match) => HTMLElement} */
const summary = (desk, match) => {
  const page = `/leagues/${desk.league.id}/matches/${match.id}`;
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, billing(desk, match)),
    el("p", { class: "row" }, placing(match), outcome(desk, match)),
    match.half > 0 && el("p", { class: "muted" }, _("Its figures come from its plays, which are corrected in the replay.")),
    el(
      "p",
      { class: "row links" },
      el("a", { href: page }, _("Public page")),
      el("a", { href: `${page}/referee` }, _("Console")),
      el("a", { href: `${page}/replay` }, _("Replay")),
    ),
  );
};

/**
 * It is refused if the match has changed since the page was read.
 * @type {(desk: Desk, match: Match, change: Json) => Promise<unknown>}
 */
const amend = (desk, { id, version }, change) =>
  desk.post(`matches/${id}/amendments?expect=${version}`, change);

/** @type {(desk: Desk, match: Match) => HTMLElement} */
const namingTheWinner = (desk, match) =>
  task(desk, {
    title: _("Name the winner"),
    specs: [
      { name: "result.winner", label: _("Goes through"), options: sideOptions(desk, match), required: true, wide: true },
      reasonOr("The tie was settled off the pitch.", _("The tie was settled off the pitch.")),
    ],
    values: { result: match },
    async send(values, id) {
      await amend(desk, match, { id, ...values });
      const team = desk.teamName(values.result.winner === "home" ? match.home : match.away);
      return _("{team} goes through.", { team });
    },
  });

/** @type {(desk: Desk, match: Match, others: Match[]) => HTMLElement} */
const moving = (desk, match, others) =>
  task(desk, {
    title: _("Move the result"),
    about: _("If it was entered on the wrong match. This one is then to play again."),
    specs: [
      { name: "move_result_to", label: _("It was meant for"), options: matchOptions(desk, others), required: true, wide: true },
      reasonOr("Entered on the wrong match.", _("Entered on the wrong match.")),
    ],
    async send(values, id) {
      await amend(desk, match, { id, ...values });
      const target = await desk.get(`matches/${values.move_result_to}`);
      return _("{match} now stands at {score}.", { match: billing(desk, target), score: scoreline(target.score) });
    },
  });

/** @type {(desk: Desk, match: Match) => HTMLElement} */
const rescheduling = (desk, match) => {
  const values = { ...match, ...dayAndTime(match.date) };
  const before = scheduled(inputs(SCHEDULE, values).read());
  return task(desk, {
    title: _("Reschedule the match"),
    specs: [...SCHEDULE, reasonOr("Rescheduled.", _("Rescheduled."))],
    values,
    async send({ reason, ...place }, id) {
      const changes = changed(before, scheduled(place));
      if (!Object.keys(changes).length) return _("Nothing was changed.");
      const body = await engagements(desk, [match.home, match.away], changes.league_round, match.id);
      if (body.length) await ask({ title: _("Move it to that round?"), body, answers: [_("Move it")] });
      await amend(desk, match, { id, reason, ...changes });
      return _("The match is rescheduled.");
    },
  });
};

/** @type {(desk: Desk, match: Match) => HTMLElement} */
const reopening = (desk, match) =>
  task(desk, {
    title: _("Take the result off"),
    about: _("The match stays, and can take another result."),
    async send(blank, id) {
      const body = [_("{match} leaves the table until it has a result again.", { match: billing(desk, match) })];
      const { values } = await ask({ title: _("Take the result off?"), body, specs: [REASON], answers: [_("Take it off")] });
      await amend(desk, match, { id, ...values, result: null });
      return _("The result is taken off.");
    },
  });

/** @type {(desk: Desk, match: Match) => HTMLElement} */
const annulling = (desk, match) =>
  task(desk, {
    title: _("Annul the match"),
    about: _("It then counts for nothing, and takes no result."),
    async send(blank, id) {
      const body = [
        _("All that {match} gave is taken back: points, statistics and injuries.", { match: billing(desk, match) }),
      ];
      const { values } = await ask({ title: _("Annul the match?"), body, specs: [REASON], answers: [_("Annul")] });
      await desk.post(`matches/${match.id}/events?expect=${match.version}`, { id, type: "annul", ...values });
      return _("The match is annulled.");
    },
  });
