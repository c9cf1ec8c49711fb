// Who plays: entering a team, changing its details, erasing its coach and removing it.

import { el } from "../dom.js";
import { countField } from "../fields.js";
import { _ } from "../messages.js";
import { ask } from "./asking.js";
import { ID, changed, reasonOr, slug } from "./forms.js";
import { controlsOf, inputs } from "./inputs.js";
import { task } from "./task.js";

/** @import { Desk, Json, Spec, Team } from "./shapes.js" */

/** @type {Spec[]} */
const DETAILS = [
  { name: "name", required: true, hint: _("It is public for good, so use no real person’s.") },
  { name: "coach.name", label: _("Coach"), hint: _("Public, and can be erased.") },
  countField("coach.naf_number", { label: _("NAF number") }),
  countField("rating", { label: _("Rating"), empty: null, hint: _("110 for a team worth 1,100,000.") }),
  { name: "race", label: _("Race"), empty: null },
  { name: "club", label: _("Club"), empty: null },
];

/**
 * Each team's id with its label: its name and coach, and its id where those are another's too.
 * @type {(teams: Team[]) => [string, string][]}
 */
export const teamLabels = (teams) => {
  const labels = teams.map(({ name, coach }) => (coach ? `${name} (${coach.name})` : name));
  const first = new Map(labels.map((label, index) => /** @type {const} */ ([label, index])).reverse());
  return teams.map(({ id }, index) => [
    id,
    first.get(labels[index]) === index ? labels[index] : `${labels[index]} [${id}]`,
  ]);
};

/** @type {(desk: Desk) => HTMLElement} */
export const entryForm = (desk) => {
  const form = task(desk, {
    title: _("Add a team"),
    specs: [...DETAILS, ID],
    async send({ id, ...details }, attempt) {
      const teams = await desk.list("teams");
      await askIfTwin(teams, details);
      const plain = slug(details.name);
      id ??= plain && !teams.some((team) => team.id === plain) ? plain : attempt;
      await desk.post("teams", { id, ...details });
      return _("{team} is in the league.", { team: details.name });
    },
  });
  return suggesting(desk, form);
};

/** @type {(desk: Desk, team: Team) => HTMLElement} */
export const detailsForm = (desk, team) => {
  const before = inputs(DETAILS, team).read();
  const form = task(desk, {
    title: _("Team details"),
    specs: DETAILS,
    values: team,
    action: _("Save the details"),
    long: true,
    async send(details, id) {
      if (team.coach && !details.coach) throw new Error(_("Coach: to take him off, erase the coach."));
      const changes = changed(before, details);
      if (!Object.keys(changes).length) return _("Nothing was changed.");
      await askIfTwin((await desk.list("teams")).filter((own) => own.id !== team.id), changes);
      await desk.post(`teams/${team.id}/amendments`, { id, reason: "New details.", ...changes });
      return _("The details of {team} are saved.", { team: details.name });
    },
  });
  return suggesting(desk, form);
};

/**
 * Offers the races and clubs that the league has, since a draw keeps apart those spelt alike.
 * @type {(desk: Desk, form: HTMLElement) => HTMLElement}
 */
const suggesting = (desk, form) => {
  for (const name of /** @type {const} */ (["race", "club"])) {
    const known = [...new Set(desk.entrants.map((team) => team[name]))].filter(Boolean).sort();
    const field = /** @type {Element} */ (form.querySelector(`[data-path=${name}]`));
    field.append(el("datalist", { id: `known-${name}` }, known.map((value) => el("option", { value }))));
    controlsOf(field)[0].setAttribute("list", `known-${name}`);
  }
  return form;
};

/** @type {(others: Team[], details: Json) => Promise<void>} */
const askIfTwin = async (others, { name, coach }) => {
  const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
  /** @type {(one?: string, other?: string) => boolean} */
  const alike = (one, other) => Boolean(one && other && !compare(one, other));
  const namesake = others.find((team) => alike(team.name, name));
  const coached = others.find((team) => alike(team.coach?.name, coach?.name));
  const body = [
    namesake && _("The league has a team called {team} already.", { team: namesake.name }),
    coached && _("{coach} coaches {team} already.", { coach: coach.name, team: coached.name }),
  ].filter(Boolean);
  if (body.length) await ask({ title: _("Is this another team?"), body, answers: [_("It is another")] });
};

/** @type {(desk: Desk, team: Team) => HTMLElement | null} */
export const erasingForm = (desk, { id, name, coach }) =>
  coach &&
  task(desk, {
    title: _("Erase the coach"),
    about: _("The team and its results stand."),
    async send() {
      const body = [_("The name and NAF number of the coach of {team} cannot be brought back.", { team: name })];
      await ask({ title: _("Erase {coach} for good?", { coach: coach.name }), body, answers: [_("Erase")] });
      await desk.delete(`teams/${id}/coach`);
      return _("The coach is erased.");
    },
  });

/** @type {(desk: Desk, team: Team) => HTMLElement} */
export const removalForm = (desk, team) =>
  task(desk, {
    title: _("Remove the team"),
    about: _("For one entered by mistake. One that has a match is withdrawn instead, under Table."),
    async send(blank, id) {
      const { values } = await ask({
        title: _("Remove {team}?", { team: team.name }),
        body: [_("It leaves every list with its roster, and its coach is erased.")],
        specs: [reasonOr("Entered by mistake.", _("Entered by mistake."))],
        answers: [_("Remove")],
      });
      await desk.post(`teams/${team.id}/removal`, { id, ...values });
      history.replaceState(null, "", "#teams");
      return _("{team} is removed.", { team: team.name });
    },
  });
