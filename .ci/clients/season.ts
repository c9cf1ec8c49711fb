// Report a match, rule on it and read the feed, through the generated TypeScript types alone.

import { deepEqual, equal } from "node:assert/strict";
import { readFileSync } from "node:fs";

import createClient from "openapi-fetch";

import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

const { GET, POST } = createClient<paths>({
  baseUrl: process.env.SERVER,
  headers: { Authorization: `Bearer ${process.env.TOKEN}` },
});

async function answer<Data>(asked: Promise<{ data?: Data; error?: unknown }>) {
  const { data, error } = await asked;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const operations = [...readFileSync("openapi.json", "utf8").matchAll(/"operationId":"(\w+)"/g)];
const types = readFileSync("api.ts", "utf8");
equal(operations.length > 0, true);
deepEqual(operations.filter(([, name]) => !types.includes(`operations["${name}"]`)), []);

const league = "typescript";
const ofLeague = { params: { path: { league } } };
const ofMatch = { params: { path: { league, match: "m1" } } };
const MATCH = "/v1/leagues/{league}/matches/{match}";

await answer(POST("/v1/leagues", { body: { id: league, name: "TypeScript", ruleset: "live" } }));
for (const id of ["orcs", "elves"]) {
  const players = [1, 2, 3, 4, 5, 6, 7].map((number) => ({ number, name: `Player ${number}` }));
  await answer(POST("/v1/leagues/{league}/teams", { ...ofLeague, body: { id, name: id, players } }));
}
const fixture = { id: "m1", home: "orcs", away: "elves" };
await answer(POST("/v1/leagues/{league}/matches", { ...ofLeague, body: fixture }));

const goal = (id: string, goal: string): Schemas["LiveReport"] => ({ id, type: "end_round", goal });
const reports: Schemas["LiveReport"][] = [
  { id: "r1", type: "kickoff", team: "home" },
  goal("r2", "home:4"),
  { id: "r3", type: "finish", override: "It is dark." },
];
await answer(POST(`${MATCH}/events`, { ...ofMatch, body: reports }));
const late = await POST(`${MATCH}/events`, {
  params: { ...ofMatch.params, query: { lang: "fr" } },
  body: goal("r4", "home:4"),
});
deepEqual([late.error?.status, late.error?.title], [422, "Les règles ne le permettent pas."]);

const dispute = { id: "d1", reason: "Whose?", reports: ["r2"] };
await answer(POST(`${MATCH}/disputes`, { ...ofMatch, body: dispute }));
await answer(POST(`${MATCH}/disputes/{dispute}/ruling`, {
  params: { path: { league, match: "m1", dispute: "d1" } },
  body: {
    id: "v1",
    verdict: "upheld",
    reason: "Seen on film.",
    changes: [{ op: "replace", report: "r2", with: goal("r2b", "away:2") }],
  },
}));
const state = await answer(GET(MATCH, ofMatch));
deepEqual(state.score, { home: 0, away: 1 });

const { events } = await answer(GET("/v1/feed", { params: { query: { league } } }));
// These compile only if `type` narrows an event.
const voided = events.flatMap((event) => (event.type === "voided" ? event.seqs : []));
const goals = events.flatMap((event) => (
  event.type === "goal_scored" ? [[event.player, voided.includes(event.seq)]] : []
));
deepEqual(goals, [["home:4", true], ["away:2", false]]);
console.log(`The TypeScript client has all ${operations.length} operations, and read ${events.length} events.`);
