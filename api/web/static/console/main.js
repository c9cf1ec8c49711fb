// The referee's console, wired together.

import { follow } from "../follow.js";
import { byId, el, fill, words } from "../dom.js";
import { toggled } from "../fields.js";
import { _, pgettext } from "../messages.js";
import { signInForm } from "../sign-in.js";
import { change, lastLine, linesOf, undo } from "./change.js";
import { begin, choosePlay, enter } from "./entering.js";
import { guardTaps } from "./guard.js";
import { followChoice } from "./language.js";
import { leave } from "./leaving.js";
import { ledgerOf } from "./ledger.js";
import { Link } from "./link.js";
import { Match } from "./match.js";
import { mend, retell } from "./mend.js";
import { Outbox } from "./outbox.js";
import { playsOf } from "./plays.js";
import { withQuestions } from "./questions.js";
import { reconcile } from "./reconcile.js";
import { draw } from "./screen.js";
import { converse } from "./sheet.js";
import { unsentNotices } from "./unsent.js";

const LISTEN_MS = 3_000;
/** Neither a feed that has died in silence nor a revoked link says so by itself. */
const MAKE_SURE_MS = 20_000;

const { league, match: matchId, ruleset: folder, round } = byId("console").dataset;
const { ruleset } = await import(`./${folder}/ruleset.js`);
const ledger = ledgerOf(league, matchId);
const link = new Link(ledger, league);
const match = new Match(ledger, ruleset.outcomes, () => !outbox.entries.length);
const outbox = new Outbox(ledger, match, ruleset.stamp, (entry, at) => reconcile(app, entry, at));
let chosen = [];

const app = {
  ledger,
  link,
  match,
  outbox,
  ruleset,
  roundName: words(round),
  /** A substitute whose report still waits can play already. */
  get players() {
    const late = outbox.entries.filter(({ body }) => body.type === "sheet" && body.name);
    return {
      ...Object.fromEntries(late.map(({ body }) => [body.player, { name: body.name }])),
      ...match.players,
    };
  },
};

/** `script(talk)` asks its questions and gives the deed, which is done unless it was cancelled. */
async function ask(title, script) {
  const deed = await converse(byId("sheet"), title, (talk) => script(withQuestions(talk, app)));
  act.clear();
  try {
    deed?.();
  } catch (failure) {
    alert(
      _("This phone could not keep the report, so it was not sent. Free some space and enter it again."),
    );
    throw failure;
  }
}

function report(title, pick, players) {
  const beginning = begin(app);
  return ask(title, async (talk) => {
    const entry = await enter(talk, app, await pick(talk, beginning.clock), players, beginning);
    return () => entry && outbox.add(entry);
  });
}

function choose(players) {
  chosen = players;
  show();
}

const act = {
  tap: (player) => choose(toggled(chosen, player)),
  clear: () => choose([]),
  play: (name, players = chosen) => report(app.ruleset.plays[name].label, () => name, players),
  more: () => report(pgettext("key", "More"), (talk, { stage }) => choosePlay(talk, playsOf(app), stage), chosen),
  undo: (line = lastLine(app)) => ask(pgettext("key", "Undo"), (talk) => undo(talk, app, line)),
  change(id) {
    const line = linesOf(app).find(({ body }) => body.id === id);
    return ask(pgettext("key", "Change"), (talk) => change(talk, app, line));
  },
  mend: (entry = outbox.entries[0]) => ask(_("Refused"), (talk) => mend(talk, app, entry)),
};

function show() {
  const why = link.fault;
  const gate = byId("gate");
  if (!why) fill(gate);
  else if (!gate.firstChild) fill(gate, signInForm(why, makeSure));
  if (match.state) draw(app, chosen, act);
  else if (!match.reachable)
    fill(byId("signal"), el("b", {}, _("No signal, and this phone has not seen the match yet.")));
}

function makeSure() {
  link.check();
  catchUp();
}

/** What was asked without signal may hang, and its failure must not undo the new reading. */
function signalIsBack() {
  ledger.hangUp();
  setTimeout(makeSure);
}

function followLink(event) {
  const anchor = event.target.closest(".masthead a, #console a");
  if (!anchor || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ask(anchor.textContent, (talk) => leave(talk, app, anchor.href));
}

const isNews = (event) => event.match === matchId && event.last && event.seq > match.state?.version;
const catchUp = () => outbox.catchUp();

followChoice();
match.addEventListener("change", show);
match.addEventListener("change", () => match.reachable && retell(app));
outbox.addEventListener("change", show);
link.addEventListener("change", show);
outbox.addEventListener("unauthorized", () => link.check());
addEventListener("click", followLink);
addEventListener("hashchange", makeSure);
addEventListener("online", signalIsBack);
addEventListener("offline", () => match.loseSignal());
setInterval(() => (match.reachable ? show() : catchUp()), LISTEN_MS);
setInterval(() => document.hidden || makeSure(), MAKE_SURE_MS);
guardTaps(byId("console"), byId("sheet"));
follow({ league, match: matchId }, (event) => isNews(event) && catchUp(), { onState: catchUp });
byId("gate").before(...unsentNotices(`${ledger.key}.outbox`));
show();
makeSure();

const worker = navigator.serviceWorker?.register("/console-worker.js", {
  scope: location.pathname,
});
(worker ?? Promise.reject()).catch(
  () => (byId("no-worker").hidden = Boolean(navigator.serviceWorker?.controller)),
);
