// The referee's console, wired together.

import { follow } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { toggled } from "../fields.js";
import { signInForm } from "../sign-in.js";
import { token } from "../token.js";
import { begin, choosePlay, enter } from "./entering.js";
import { ledgerOf } from "./ledger.js";
import { Match } from "./match.js";
import { mend } from "./mend.js";
import { Outbox } from "./outbox.js";
import { withQuestions } from "./questions.js";
import { draw } from "./screen.js";
import { converse } from "./sheet.js";
import { undo } from "./undo.js";
import { unsentNotices } from "./unsent.js";

const LISTEN_MS = 3_000;

const { league, match: matchId, ruleset: folder } = byId("console").dataset;
const { ruleset } = await import(`./${folder}/ruleset.js`);
const ledger = ledgerOf(league, matchId);
const match = new Match(ledger);
const outbox = new Outbox(ledger, match, (report, position) => app.ruleset.stamp(report, position));
let chosen = [];

const app = {
  ledger,
  match,
  outbox,
  ruleset,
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
  if (!deed) return;
  try {
    deed();
  } catch (failure) {
    alert(
      "This phone could not keep the report, so it was not sent. Free some space and enter it again.",
    );
    throw failure;
  }
  act.clear();
}

function report(title, pick, players) {
  const beginning = begin(outbox);
  return ask(title, async (talk) => {
    const entry = await enter(talk, app, await pick(talk), players, beginning);
    return () => outbox.add(entry);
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
  more: () => report("More", (talk) => choosePlay(talk, app.ruleset.plays), chosen),
  undo: (id) => ask("Undo", (talk) => undo(talk, app, id)),
  mend: (entry = outbox.entries[0]) => ask("Refused", (talk) => mend(talk, app, entry)),
};

function show() {
  const why =
    outbox.unauthorized ?? (!token() && "Open the commissioner’s link, or paste its token.");
  const gate = byId("gate");
  if (!why) fill(gate);
  else if (!gate.firstChild) fill(gate, signInForm(why, signedIn));
  if (match.state) draw(app, chosen, act);
  else if (!match.reachable)
    fill(byId("signal"), el("b", {}, "No signal, and this phone has not seen the match yet."));
}

function signedIn() {
  outbox.unauthorized = null;
  show();
  catchUp();
}

const isNews = (event) => event.match === matchId && event.last && event.seq > match.state?.version;
const catchUp = () => outbox.catchUp();

match.addEventListener("change", show);
outbox.addEventListener("change", show);
addEventListener("hashchange", signedIn);
addEventListener("online", catchUp);
addEventListener("offline", () => match.loseSignal());
setInterval(() => match.reachable || catchUp(), LISTEN_MS);
follow(league, (event) => isNews(event) && catchUp(), { onState: catchUp });
byId("gate").before(...unsentNotices(`${ledger.key}.outbox`));
show();
catchUp();

const worker = navigator.serviceWorker?.register("/console-worker.js", {
  scope: location.pathname,
});
(worker ?? Promise.reject()).catch(
  () => (byId("no-worker").hidden = Boolean(navigator.serviceWorker?.controller)),
);
