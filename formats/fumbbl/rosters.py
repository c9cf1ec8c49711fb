"""The two teams of a replay, as a league would have entered them."""

import re
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from domain.classic.edition import Edition
from domain.classic.roster import player_of
from domain.errors import Invalid, TooLarge
from domain.limits import NAME_CHARS_MAX, SKILLS_MAX, TEAM_PLAYERS_MAX
from domain.messages import verbatim
from domain.parsing import parse
from domain.values import ID_PATTERN, SIDES, Json, Side, player_id

_CHARACTERISTICS = {
    "ma": "movement",
    "st": "strength",
    "ag": "agility",
    "pa": "passing",
    "av": "armour",
}
_RATED = {"Loner": "{}+", "Mighty Blow": "+{}", "Dirty Player": "+{}"}
_TEAM_RULES = {"brawlin_brutes": "Brawlin' Brutes"}
"""The ledger keeps these among the players' skills."""
_HIRED = {"Star": "star", "Mercenary": "mercenary"}
_NUMBERS = range(1000)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_HALF_CHARACTERS = re.compile("[\ud800-\udfff]")
_COUNT_MAX = 20


class Entrant(NamedTuple):
    """A player of the game, with his id and his roster fields in the ledger's terms."""

    id: str
    side: Side
    roster: Json
    joins_late: bool
    missing: bool

    def joining(self) -> Json:
        """The report that adds him to the sheet."""
        fields = {name: value for name, value in self.roster.items() if name != "number"}
        return {"type": "sheet", "player": self.id, **fields}


Entrants = dict[str, Entrant]
"""By FUMBBL's player id."""


def one_line(text: object, chars_max: int = NAME_CHARS_MAX) -> str:
    line = " ".join(_CONTROLS.sub(" ", str(text or "")).split())[:chars_max]
    return _HALF_CHARACTERS.sub("\ufffd", line)


def read_entrants(game: Json, edition: Edition, added: list[Json]) -> Entrants:
    """Everyone who took part. `added` are the log's commands that brought a player in."""
    late = {command["player"]["playerId"] for command in added}
    entrants: Entrants = {}
    for side in SIDES:
        team = _team(game, side)
        brought = [command["player"] for command in added if command["teamId"] == team["teamId"]]
        # Those who came late go last, so that it is they who give up a number worn twice.
        listed = sorted((*team["playerArray"], *brought), key=lambda his: his["playerId"] in late)
        players = {player["playerId"]: player for player in listed}
        if len(players) > TEAM_PLAYERS_MAX:
            raise TooLarge(verbatim(f"The {side} team has more than {TEAM_PLAYERS_MAX} players."))
        worn = [player["playerNr"] for player in players.values()]
        spare = (number for number in count(1) if number not in worn)
        for index, (key, player) in enumerate(players.items()):
            fits = worn[index] in _NUMBERS and worn[index] not in worn[:index]
            number = int(worn[index]) if fits else next(spare)
            missing = bool(player.get("recoveringInjury"))
            roster = _roster(edition, team, player, number)
            entrants[key] = Entrant(player_id(side, number), side, roster, key in late, missing)
    return entrants


def team_body(game: Json, side: Side, entrants: Entrants) -> Json:
    """The team as it was at the start, in the shape that creates one."""
    team = _team(game, side)
    team_id = str(team["teamId"])
    if not re.fullmatch(ID_PATTERN, team_id):
        raise Invalid(verbatim(f"The {side} team's id, {team_id[:64]!a}, cannot be used as one."))
    players = [his.roster for his in entrants.values() if his.side == side and not his.joins_late]
    name = one_line(team.get("teamName")) or f"Team {team_id}"
    body: Json = {"id": team_id, "name": name, "players": players}
    if race := one_line(team.get("race")):
        body["race"] = race
    if coach := one_line(team.get("coach")):
        body["coach"] = {"name": coach}
    return body


def dugout(game: Json, side: Side) -> Json:
    """The staff that the team brought or induced."""
    induced = (game.get(f"turnData{side.title()}") or {}).get("inducementSet") or {}
    bought = {one["inducementType"]: one["value"] for one in induced.get("inducementArray") or ()}
    apothecaries = int(_team(game, side).get("apothecaries") or 0)
    doctors = bought.get("plagueDoctor", 0)
    return {
        "apothecaries": apothecaries + bought.get("wanderingApothecaries", 0) + doctors,
        "igors": bought.get("igor", 0) + bought.get("mortuaryAssistant", 0) + doctors,
        "babes": bought.get("bloodweiserBabes", 0),
    }


def _team(game: Json, side: Side) -> Json:
    team: Json = game[f"team{side.title()}"]
    return team


def _roster(edition: Edition, team: Json, player: Json, number: int) -> Json:
    positions = (team.get("roster") or {}).get("positionArray") or ()
    position: Json = next((p for p in positions if p["positionId"] == player.get("positionId")), {})
    roster: Json = {
        "number": number,
        "name": one_line(player.get("playerName")) or f"Player {number}",
        **{name: _characteristic(edition, name, player) for name in edition.limits},
        "skills": _skills(edition, team, position, player),
    }
    if title := one_line(position.get("positionName")):
        roster["position"] = title
    if niggles := sum("(NI)" in str(injury) for injury in player.get("lastingInjuries") or ()):
        roster["niggling_injuries"] = min(niggles, _COUNT_MAX)
    if hired := _HIRED.get(player.get("playerType", "")):
        roster["hired"] = hired
    parse(player_of(edition), roster)
    return roster


def _characteristic(edition: Edition, name: str, player: Json) -> int | None:
    value, (least, most) = player.get(_CHARACTERISTICS[name]), sorted(edition.limits[name])
    if name == "pa" and not value:
        return None
    return int(min(most, max(least, value))) if isinstance(value, int | float) else least


def _skills(edition: Edition, team: Json, position: Json, player: Json) -> list[str]:
    listed = position.get("skillArray") or (), position.get("skillValues") or ()
    learnt = {skill: n for skill, n in (player.get("skillValuesMap") or {}).items() if n}
    ratings = dict(zip(*listed, strict=False)) | learnt if edition.target_numbers else {}
    skills = []
    for skill in map(one_line, islice(player.get("skillArray") or (), SKILLS_MAX)):
        rating = skill in _RATED and re.search(r"\d", str(ratings.get(skill)))
        skills.append(f"{skill} ({_RATED[skill].format(rating[0])})" if rating else skill)
    special = edition.skills.among(map(str, team.get("specialRules") or ()))
    rules = [written for name, written in _TEAM_RULES.items() if name in special]
    return [skill for skill in (*rules, *skills) if _is_accepted(edition, skill)][:SKILLS_MAX]


@lru_cache(maxsize=1024)
def _is_accepted(edition: Edition, skill: str) -> bool:
    """A league's own skill may look like a misspelt one, which must not stop an import."""
    try:
        parse(player_of(edition), {"number": 1, "name": "-", "skills": [skill], **edition.zombie})
    except Invalid:
        return False
    return True
