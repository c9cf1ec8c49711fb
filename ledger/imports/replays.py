"""Importing a FUMBBL replay: its teams and its match."""

from typing import Final

from domain.errors import IdTaken, Invalid
from domain.league import transfers
from domain.league.league import settings_with
from domain.limits import TEAM_PLAYERS_MAX
from domain.match.events import SheetsFixed
from domain.messages import verbatim
from domain.play.sheets import Sheet
from domain.stock_phrases import AS_IN_REPLAY
from domain.structs import replace
from domain.values import Actor, Json
from formats.fumbbl import Replay
from ledger.commands.match import schedule, take_all
from ledger.commands.team import carry_over
from ledger.draft import Draft
from ledger.imports.importer import Importer
from ledger.streams import match_stream

_RULESET: Final = "classic"


def import_replay(draft: Draft, league: str, match: str, replay: Replay, actor: Actor) -> bool:
    """Whether the match is new. Its reports go through the rules like any referee's."""
    stream = match_stream(league, match)
    teams = {"home": replay.home["id"], "away": replay.away["id"]}

    edition = replay.settings["edition"]
    importer = Importer(draft, league, _RULESET, actor, settings={"edition": edition})
    _check_fit(importer, edition)
    if draft.exists(stream):
        same_teams = draft.match(stream).scheduled.given(*teams) == teams
        if not (same_teams and draft.is_used(stream, replay.reports[0]["id"])):
            raise IdTaken(verbatim(f"The league has another match with the id {match}."), id=match)
        return False
    for team in (replay.home, replay.away):
        if not importer.enter(team):
            reason = str(AS_IN_REPLAY.filled(match=match))
            _bring_up_to_date(importer, team, reason)
            _fill_in(importer, team, reason)
    billing = {"id": match, **teams, "settings": replay.settings, "date": replay.date}
    schedule(draft, league, billing, actor)
    # The replay says who played and how fit he was: the games between may not be here.
    fixed = SheetsFixed(
        settings=settings_with(_RULESET, replay.settings),
        sheets={
            side: _with_careers(importer, teams[side], sheet)
            for side, sheet in replay.sheets().items()
        },
    )
    before = draft.match(stream)
    take_all(draft, stream, replay.reports, actor, lambda: fixed)
    carry_over(draft, stream, before, replay.reports[-1]["id"], actor)
    return True


def _check_fit(importer: Importer, edition: str) -> None:
    league, name = importer.league, importer.league_id
    if league.ruleset != _RULESET:
        raise Invalid(verbatim(f"The league {name} plays {league.ruleset}, not {_RULESET}."))
    if (played := settings_with(_RULESET, league.settings)["edition"]) != edition:
        raise Invalid(
            verbatim(
                f"It is a game of the {edition} edition, and the league {name} plays that of "
                f"{played}. Import it into another league."
            )
        )


def _fill_in(importer: Importer, raw: Json, reason: str) -> None:
    """A team gains the race and the coach that it lacks. A coach who was erased stays so."""
    team = importer.team(raw["id"])
    held = {"race": team.profile.race, "coach": team.coach_named_at}
    if lacking := {name: raw[name] for name in held if name in raw and held[name] is None}:
        importer.add_details(raw["id"], lacking, reason)


def _bring_up_to_date(importer: Importer, raw: Json, reason: str) -> None:
    """A living player with the same number and name is the same man; anyone else is a hire."""
    team = importer.team(raw["id"])
    roster = team.roster()
    living = {
        number: roster.members[career].player["name"]
        for number, career in roster.wearers.items()
        if not roster.members[career].dead
    }
    known = [his for his in raw["players"] if living.get(his["number"]) == his["name"]]
    hires = [his for his in raw["players"] if his not in known]
    replaced = [his["number"] for his in hires if his["number"] in living]
    # The absent stay, as files come in any order, until the roster has no room for them.
    numbers = {his["number"] for his in raw["players"]}
    if len(numbers | roster.wearers.keys()) > TEAM_PLAYERS_MAX:
        replaced += [number for number in roster.wearers if number not in numbers]
    moves = transfers.transfers(importer.league, team, known, hires, replaced)
    importer.amend(raw["id"], moves, reason)


def _with_careers(importer: Importer, team: str, sheet: Sheet) -> Sheet:
    wearers = importer.team(team).roster().wearers
    lines = (replace(line, career=wearers[line.number][1]) for line in sheet.lines)
    return Sheet(name=sheet.name, lines=tuple(lines))
