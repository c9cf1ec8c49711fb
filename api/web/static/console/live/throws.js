// Asking for one throw of a live play, or for the referee's call in its place.

import { svg, words } from "../../dom.js";
import { capital, fields } from "../../fields.js";
import { _ } from "../../messages.js";
import { sideOf } from "../../sides.js";
import { CALL, choices, group, key, rows } from "../controls.js";
import { at } from "../paths.js";
import { headed } from "../titles.js";

const HARMS = ["unhurt", "stunned", "lightly_injured", "seriously_injured", "dead"];
const CHALLENGES = ["protest", "loophole", "treat", "regenerate", "raise"];
const TESTS = { armour: _("Armour test"), injury: _("Injury test") };
const HANDS = {
  rock: "M3 14l2-7 7-4 7 4 2 8-5 5H8z",
  paper: "M6 2h8l5 5v15H6zM14 2v5h5",
  scissors: "M17 2L8.5 16M7 2l8.5 14M9 18.5a3 3 0 1 0 0 .1M21 18.5a3 3 0 1 0 0 .1",
};

/** The next call that a report needs when it has no throws, shaped like an `awaiting`. */
export function nextCall(draft) {
  const { type, called, harm = [] } = draft;
  if (CHALLENGES.includes(type)) {
    return called || draft.hands
      ? null
      : { contest: type, players: [draft.player], path: ["hands"] };
  }
  if (["kick", "armour_test", "crowd"].includes(type)) {
    return called
      ? null
      : { contest: "armour", path: ["armour"], victim: draft.victim ?? draft.player };
  }
  if (type !== "brawl" && type !== "tackle") return null;
  if (!called) return { contest: type, path: ["throws"] };
  const victims = type === "brawl" ? called : harm.map(({ victim }) => victim);
  const victim = victims.find((own) => !harm.some((entry) => entry.victim === own && entry.called));
  if (!victim) return null;
  const index = harm.findIndex((entry) => entry.victim === victim);
  const testers =
    draft.tacklers ?? draft.blows.filter(({ target }) => target === victim).map(({ by }) => by);
  return {
    contest: "armour",
    path: ["harm", index < 0 ? harm.length : index, "armour"],
    victim,
    testers,
  };
}

export function step(talk, draft, awaiting, { unaided }) {
  const { contest, path } = awaiting;
  if (path[0] === "hands") return againstReferee(talk, awaiting);
  if (path[0] === "throws") {
    const call = contest === "tackle" ? tackleCall : brawlCall;
    return {
      question: unaided
        ? _("What is the call?")
        : awaiting.rethrow
          ? _("{contest:capital} rethrow", { contest: words(contest) })
          : _("{contest:capital} throw", { contest: words(contest) }),
      render: (answer) => [
        !unaided && melee(talk, draft, awaiting, answer),
        call(talk, draft, answer),
      ],
    };
  }
  return beating(talk, draft, awaiting, unaided);
}

function hands(talk, parties, answer) {
  const icon = (d) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
  const options = () => Object.entries(HANDS).map(([hand, d]) => [hand, [icon(d), capital(hand)]]);
  const row = (party) =>
    party in talk.view.players
      ? { legend: talk.match.label(party), side: sideOf(party) }
      : { legend: party };
  return rows(
    parties.map((party) => ({ ...row(party), options: options() })),
    answer,
  );
}

function againstReferee(talk, { contest, players }) {
  return {
    question: headed(capital(contest), talk.match.label(players[0])),
    render: (answer) => [
      hands(talk, [_("The challenger"), _("The referee")], (thrown) => answer([[["hands"], thrown]])),
      choices(CALL, ["won", "tied", "lost"], (called) => answer([[["called"], called]])),
    ],
  };
}

function melee(talk, draft, { players, path, index }, answer) {
  return hands(talk, players, (thrown) =>
    answer(players.map((player, row) => [[...path, index, player], thrown[row]])),
  );
}

function tackleCall(talk, { leaper, tacklers }, answer) {
  const call = (called, harm) => () =>
    answer([
      [["harm"], harm],
      [["called"], called],
    ]);
  const tested = (by) =>
    key(
      _("Tackled, and {player} tests his armour", { player: talk.match.label(by) }),
      call("tackled", [{ victim: leaper, by }]),
      { class: "aside" },
    );
  return group(
    CALL,
    key(_("Evaded"), call("evaded")),
    key(_("Tackled"), call("tackled")),
    tacklers.map(tested),
  );
}

function brawlCall(talk, { blows, harm = [] }, answer) {
  const struck = [...new Set(blows.map(({ target }) => target))].reverse();
  const call = (fallen) =>
    answer([
      [["harm"], harm.filter(({ victim }) => fallen.includes(victim))],
      [["called"], fallen],
    ]);
  if (struck.length > 2) {
    const inputs = fields([
      { name: "fallen", label: _("The call: who fell?"), kind: "several", options: talk.named(struck) },
    ]);
    return [inputs.nodes, key(_("Call it"), () => call(inputs.read().fallen), { class: "primary" })];
  }
  const falls = (player) =>
    key(_("{player} falls", { player: talk.match.label(player) }), () => call([player]), { class: sideOf(player) });
  return group(
    CALL,
    struck.map(falls),
    struck.length > 1 && key(_("Both fall"), () => call(struck)),
    key(_("Nobody falls"), () => call([])),
  );
}

function beating(
  talk,
  draft,
  { contest, path, index, rethrow, test, victim, by, testers },
  unaided,
) {
  const owner = path.slice(0, -1);
  const named = talk.match.label(victim);
  if (testers?.length > 1 && !at(draft, owner)?.by) {
    return {
      question: _("Who tests the armour of {player}?", { player: named }),
      render: (answer) =>
        choices(null, talk.named(testers), (own) =>
          answer([[owner, { ...at(draft, owner), victim, by: own }]]),
        ),
    };
  }
  const entry = owner.length ? [[[...owner, "victim"], victim]] : [];
  const attacker = by ?? (draft.type === "crowd" ? _("The crowd") : _("The referee"));
  const numbered = test ? `${TESTS[contest]} ${test}` : TESTS[contest];
  const name = unaided ? _("Harm") : rethrow ? _("{test}, rethrow", { test: numbered }) : numbered;
  return {
    question: headed(name, named),
    render: (answer) => [
      !unaided &&
        hands(talk, [attacker, victim], (thrown) => answer([...entry, [[...path, index], thrown]])),
      choices(CALL, HARMS, (called) => answer([...entry, [[...owner, "called"], called]])),
    ],
  };
}
