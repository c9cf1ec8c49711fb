"""The headings that people give to columns."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from formats.tables.names import keyword

SIDE_WORDS = {"home": ("home", "koti"), "away": ("away", "vieras", "visitor")}
_SIDE_MARKS = {
    "home": (*SIDE_WORDS["home"], "domicile", "host", "1", "a"),
    "away": (*SIDE_WORDS["away"], "extérieur", "visiting", "visitors", "guest", "2", "b"),
}
_SCORE = ("score", "goals", "td", "tds", "touchdowns", "maalit", "tulos")
_COACH = ("coach", "coach name", "naf name", "valmentaja", "entraîneur")
_NAF_NUMBER = ("naf number", "naf", "naf #", "naf no", "naf nr", "naf id")
_RACE = ("race", "team race", "faction", "rotu")
_OF_A_SIDE = {
    "": ("team", "team name", "joukkue", "équipe"),
    "_score": (*_SCORE, "touchdown"),
    "_casualties": ("casualties", "cas", "sorties"),
    "_coach": (*_COACH, "player"),
    "_naf_number": _NAF_NUMBER,
    "_race": _RACE,
}

Synonyms = Mapping[str, Sequence[str]]


def _for_each_side(sides: Synonyms, suffix: str, *words: str) -> dict[str, list[str]]:
    """Such as "home score", "score home", "home team score" and "team 1 score"."""
    return {
        side + suffix: [
            heading
            for name, word in product(names, words)
            for heading in (name + word, word + name, f"{name} team {word}")
            + (() if sides is SIDE_WORDS else (f"team {name} {word}", f"{word} team {name}"))
        ]
        for side, names in sides.items()
    }


_USUAL: Synonyms = {
    **_for_each_side(SIDE_WORDS, "", "", "team", "name", "joukkue"),
    **_for_each_side(SIDE_WORDS, "_score", *_SCORE),
    **_for_each_side(SIDE_WORDS, "_casualties", "casualties", "cas"),
    "league_round": ("round", "rd", "matchday", "kierros"),
    "date": ("played on", "pvm", "päivämäärä"),
    "group": ("pool", "lohko"),
    "playoff": ("playoffs", "pudotuspeli"),
    "id": ("match", "match id", "ottelu"),
    "forfeit": ("forfeited", "forfeited by", "luovutus"),
    "conceded": ("conceded by",),
    "winner": ("voittaja",),
    "team": ("team name", "team id", "joukkue"),
    "number": ("#", "no", "nr", "nro", "num", "shirt", "player number", "numero", "pelinumero"),
    "name": ("player", "player name", "nimi", "pelaaja"),
    "traits": ("trait", "skills", "taidot", "ominaisuudet"),
    "strength": ("str", "voima"),
    "leaps": ("leap", "harppaus", "harppaukset"),
    "form": ("muoto",),
    "ma": ("movement", "move", "liike"),
    "st": ("strength", "str", "voima"),
    "ag": ("agility", "agi", "ketteryys"),
    "av": ("armour", "armor", "panssari"),
    "skills": ("skill", "traits", "skills & traits", "skills and traits", "taidot"),
}
# Beside a column of rounds these mean something else.
_WEEKS: Synonyms = {"league_round": ("week", "viikko")}
_OTHER: Synonyms = {
    **{
        column: headings
        for suffix, words in _OF_A_SIDE.items()
        for column, headings in _for_each_side(_SIDE_MARKS, suffix, *words).items()
    },
    "score": ("result", "final score", "ft", "full time", "résultat", *_SCORE),
    "casualties": _OF_A_SIDE["_casualties"],
    "league_round": ("round number", "round no", "round #", "rnd", "game week", "ronde", "journée"),
    "date": ("match date", "game date", "date played", "päivä"),
    "table": ("table number", "table no", "table #", "pöytä"),
    "group": ("groupe", "poule"),
    "winner": ("won by", "vainqueur"),
    "conceded": ("concession",),
    "team": ("équipe",),
    "coach": (*_COACH, "head coach"),
    "naf_number": _NAF_NUMBER,
    "race": _RACE,
    "club": ("seura",),
    "rating": ("team rating", "tr"),
    "number": ("n°", "player #", "player no", "shirt number", "jersey", "jersey number"),
    "name": ("player's name", "nom", "joueur"),
    "position": ("pos", "player position", "player type", "positional", "pelipaikka", "poste"),
    "ma": ("mv", "m"),
    "st": ("f",),
    "pa": ("passing", "passing ability", "pass", "cp"),
    "av": ("ar",),
    "skills": ("starting skills", "base skills", "compétences"),
    "opponent": ("against", "versus", "vs", "vastustaja", "adversaire"),
    "scores": (*_SCORE, "touchdown", "goal"),
    "completions": ("completion", "comp", "cmp", "cp", "passes", "syötöt"),
    "interceptions": ("interception", "int", "ints", "katkot"),
    "mvp": ("mvps", "most valuable player", "jpv"),
    "wound": ("injury", "injuries", "lasting injury", "vamma", "blessure"),
    "by": ("hurt by", "injured by", "killed by"),
    "learned_skills": ("extra skills", "added skills", "additional skills", "improvements"),
}

_IN_FORMAT_1 = {*_USUAL, "annulled", "health", "niggling_injuries", "hired"}


def is_in_format_1(column: str, heading: str) -> bool:
    """Whether the first release read it, whose digests of rows are still in use."""
    return column in _IN_FORMAT_1 and any(keyword(heading) in rank for rank in ranked(column)[:-1])


@cache
def ranked(column: str) -> list[frozenset[str]]:
    """A column's own name outranks its synonyms: beside "Name", "Player" is something else."""
    ranks = [[column], *(synonyms.get(column, ()) for synonyms in (_USUAL, _WEEKS, _OTHER))]
    return [frozenset(map(keyword, names)) for names in ranks]


@cache
def twins() -> dict[str, frozenset[str]]:
    """By a column's suffix, the headings that stand twice: for the home side, then the away."""
    return {suffix: frozenset(map(keyword, words)) for suffix, words in _OF_A_SIDE.items()}
