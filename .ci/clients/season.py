"""Report a match, rule on it and read the feed, through the generated Python client alone."""

import json
import sys
from pathlib import Path
from typing import Any, TypeVar

from tuomari_client import AuthenticatedClient, models
from tuomari_client.api.commissioner import enter_team, found_league, schedule_match
from tuomari_client.api.matches import export_match, read_luck, read_match
from tuomari_client.api.panel import open_dispute, rule
from tuomari_client.api.referee import report
from tuomari_client.api.stat_sites import page_of_feed

Answer = TypeVar("Answer")
LEAGUE = "python"

server, token = sys.argv[1:]
client = AuthenticatedClient(server, token, raise_on_unexpected_status=True)


def call(operation: Any, kind: type[Answer], *path: str, **given: object) -> Answer:
    answer = operation.sync(*path, client=client, **given)
    assert isinstance(answer, kind), answer
    return answer


def write(operation: Any, *path: str, body: object) -> models.AnswerDocument:
    return call(operation, models.AnswerDocument, *path, body=body)


paths = json.loads(Path("openapi.json").read_bytes())["paths"]
operations = {each["operationId"] for path in paths.values() for each in path.values()}
generated = {module.stem for module in Path("tuomari-client").glob("*/api/*/*.py")}
assert operations <= generated, f"Skipped: {operations - generated}"

ruleset = models.NewLeagueRuleset.LIVE
write(found_league, body=models.NewLeague(id=LEAGUE, name="Python", ruleset=ruleset))
for team in "orcs", "elves":
    players = [models.LivePlayer(number=n, name=f"Player {n}") for n in range(1, 8)]
    write(enter_team, LEAGUE, body=models.NewTeam(id=team, name=team, players=players))
write(schedule_match, LEAGUE, body=models.NewMatch(id="m1", home="orcs", away="elves"))

kickoff = models.LiveKickoff(id="r1", type_="kickoff", team=models.LiveKickoffTeam.HOME)
goal = models.EndRound(id="r2", type_="end_round", goal="home:4")
finish = models.Finish(id="r3", type_="finish", override="It is dark.")
write(report, LEAGUE, "m1", body=kickoff)
write(report, LEAGUE, "m1", body=[goal, finish])
late = models.EndRound(id="r4", type_="end_round")
refusal = call(report, models.ProblemDocument, LEAGUE, "m1", body=late, lang="fr")
assert (refusal.status, refusal.title) == (422, "Les règles ne le permettent pas."), refusal

write(open_dispute, LEAGUE, "m1", body=models.NewDispute(id="d1", reason="Whose?", reports=["r2"]))
theirs = models.EndRound(id="r2b", type_="end_round", goal="away:2")
change = models.Replace(op="replace", report="r2", with_=theirs)
upheld = models.RulingVerdict.UPHELD
ruling = models.Ruling(id="v1", verdict=upheld, reason="Seen on film.", changes=[change])
write(rule, LEAGUE, "m1", "d1", body=ruling)
score = call(read_match, models.MatchState, LEAGUE, "m1").score
assert (score.home, score.away) == (0, 1), score
assert call(read_luck, models.Luck, LEAGUE, "m1").home.contests == 0
assert "goal_scored" in call(export_match, str, LEAGUE, "m1")

events = call(page_of_feed, models.FeedDocumentPage, league=LEAGUE).events
voided = {seq for event in events if isinstance(event, models.VoidedFeed) for seq in event.seqs}
goals = [(e.player, e.seq in voided) for e in events if isinstance(e, models.GoalScoredFeed)]
assert goals == [("home:4", True), ("away:2", False)], goals
print(f"The Python client has all {len(operations)} operations, and read {len(events)} events.")
