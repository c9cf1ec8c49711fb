"""The demo league: a round robin in its last round, with a cup and five disputes behind it."""

import random
from collections.abc import Iterator

from cli.demo.officials import COMMISSIONER, PANEL, REFEREE, draw, found, game_of
from cli.demo.play import play_match
from cli.demo.teams import TEAMS
from domain.match.aggregate import Match
from domain.match.history import Step, replay
from domain.values import SIDES, Json, number_of, side_of
from ledger.application import Ledger
from ledger.commands import match as matches
from ledger.commands import panel
from ledger.commands import team as teams

LEAGUE = "demo"
MATCHES = [f"spring-{number}" for number in range(1, len(TEAMS) * (len(TEAMS) - 1) // 2 + 1)]
LIVE_MATCH = MATCHES[-3]

_FOUNDING = {
    "id": LEAGUE,
    "name": "Mudfield Spring League",
    "ruleset": "live",
    "settings": {"strict": True, "raise_forms": ["zombie", "mummy"]},
    "scoring": {"tie_breaks": ["sweep", "score_difference", "casualty_difference"]},
}


def hold_league(ledger: Ledger, seed: int) -> None:
    """Leaves `LIVE_MATCH` in its second half, and the two matches after it unplayed."""
    rng = random.Random(seed)
    found(ledger, _FOUNDING, TEAMS)
    *played, live = draw(ledger, LEAGUE, {"id": "spring", "type": "round_robin"})[:-2]
    upheld = False
    for stream in played:
        ledger.write(matches.report, stream, _drawn_reports(ledger, stream, rng), REFEREE)
        upheld = upheld or _overturn_a_death(ledger, stream)
        _raise_some(ledger, stream, rng)
    _dismiss(ledger, played[3])
    _rule_and_reverse(ledger, played[5])
    _leave_open(ledger, played[-1])
    _ban_a_player(ledger, _hold_cup(ledger, rng))
    for report in _drawn_reports(ledger, live, rng):
        ledger.write(matches.report, live, report, REFEREE)
        if _match(ledger, live).game.position[:3] == ("drive", 2, 3):
            break


def _hold_cup(ledger: Ledger, rng: random.Random) -> str:
    """A knockout of four. Gives its final."""
    entrants = [team["id"] for team in TEAMS[:4]]
    for request in (
        {"id": "cup", "type": "knockout", "teams": entrants},
        {"id": "cup-final", "type": "next_ties", "bracket": "cup"},
    ):
        for stream in draw(ledger, LEAGUE, request):
            *plays, last = _drawn_reports(ledger, stream, rng)
            ledger.write(matches.report, stream, plays, REFEREE)
            if last["type"] == "finish" and not _match(ledger, stream).game.view().score.leader:
                last["winner"] = rng.choice(SIDES)
            ledger.write(matches.report, stream, last, REFEREE)
    return stream


def _match(ledger: Ledger, stream: str) -> Match:
    return ledger.draft().match(stream)


def _drawn_reports(ledger: Ledger, stream: str, rng: random.Random) -> list[Json]:
    return play_match(game_of(ledger.draft(), stream), rng)


def _raise_some(ledger: Ledger, stream: str, rng: random.Random) -> None:
    match = _match(ledger, stream)
    for player, seen in match.game.view().players.items():
        if seen.health == "dead" and rng.random() < 0.6:
            request = {"id": f"raise-{rng.getrandbits(32):x}", "number": number_of(player)}
            request["as"] = rng.choice(["zombie", "mummy"])
            ledger.write(
                teams.raise_dead,
                LEAGUE,
                match.scheduled.team(side_of(player)),
                request,
                COMMISSIONER,
            )


def _steps(ledger: Ledger, stream: str, *types: str) -> Iterator[Step]:
    return replay(_match(ledger, stream), lambda _, entry: entry.body["type"] in types)


def _overturn_a_death(ledger: Ledger, stream: str) -> bool:
    """The film shows that the victim of a kick won the last injury test."""
    for step in _steps(ledger, stream, "kick"):
        health = step.diff["players"].get(step.body["victim"], {}).get("health", {})
        if health.get("after") == "dead" and "injury" in step.body:
            injury = [*step.body["injury"][:-1], ["rock", "paper"]]
            mended = step.body | {"id": f"{step.id}-film", "injury": injury}
            changes = _settled(
                ledger, stream, [{"op": "replace", "report": step.id, "with": mended}]
            )
            reason = (
                "The victim showed paper in the last injury test, and it was written down wrong."
            )
            ledger.write(
                panel.open_dispute,
                stream,
                {"id": "d1", "reports": [step.id], "reason": reason},
                REFEREE,
            )
            ruling = {"id": "v1", "verdict": "upheld", "reason": "The film is clear. He lives."}
            ledger.write(panel.rule, stream, "d1", ruling | {"changes": changes}, PANEL)
            return True
    return False


def _settled(ledger: Ledger, stream: str, changes: list[Json]) -> list[Json]:
    """The changes, and a strike for each report that they upset: a raise of the living, say."""
    while conflicts := panel.what_if(
        ledger.draft(), stream, {"changes": changes}, PANEL
    ).revision.conflicts:
        changes = [*changes, {"op": "strike", "report": conflicts[0].report}]
    return changes


def _dismiss(ledger: Ledger, stream: str) -> None:
    brawl = next(_steps(ledger, stream, "brawl"))
    dispute = {"id": "d2", "reports": [brawl.id], "reason": "One hand came down late."}
    ledger.write(panel.open_dispute, stream, dispute, REFEREE)
    ruling = {"id": "v2", "verdict": "dismissed", "reason": "Both referees saw a fair throw."}
    ledger.write(panel.rule, stream, "d2", ruling, PANEL)


def _rule_and_reverse(ledger: Ledger, stream: str) -> None:
    """The match is awarded to the away side, until the panel learns better."""
    match = _match(ledger, stream)
    dispute = {"id": "d4", "reason": "The home side fielded a player who is not on its roster."}
    ledger.write(panel.open_dispute, stream, dispute, REFEREE)
    award = {"id": "award", "type": "award", "score": {"home": 0, "away": 2}, "reason": "A ringer."}
    ruling = {
        "id": "v4",
        "verdict": "upheld",
        "reason": "Nobody knew the face under the helmet.",
        "changes": [{"op": "insert", "after": match.docket().entries[-1].id, "with": award}],
        "sanctions": [{"team": match.scheduled.home, "points": -1}],
    }
    ledger.write(panel.rule, stream, "d4", ruling, PANEL)
    reversal = {"id": "x4", "of": "v4", "reason": "It was their own number 2, freshly shaved."}
    ledger.write(panel.reverse, stream, reversal, PANEL)


def _ban_a_player(ledger: Ledger, stream: str) -> None:
    match = _match(ledger, stream)
    dispute = {"id": "d5", "reason": "The trophy was thrown at the crowd after the final."}
    ledger.write(panel.open_dispute, stream, dispute, REFEREE)
    players = match.game.view().players.items()
    player = [player for player, seen in players if seen.health != "dead"][-1]
    ban = {"team": match.scheduled.team(side_of(player)), "number": number_of(player), "matches": 2}
    ruling = {"id": "v5", "verdict": "upheld", "reason": "It was no pass.", "sanctions": [ban]}
    ledger.write(panel.rule, stream, "d5", ruling, PANEL)


def _leave_open(ledger: Ledger, stream: str) -> None:
    brawls = [step.id for step in _steps(ledger, stream, "brawl")]
    reason = "The last brawl began before the referee called the phase."
    ledger.write(
        panel.open_dispute,
        stream,
        {"id": "d3", "reports": brawls[-1:], "reason": reason},
        REFEREE,
    )
