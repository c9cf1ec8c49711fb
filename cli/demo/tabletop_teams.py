"""Eight teams of the 2025 edition, two of each race, as bodies of `POST {L}/teams`."""

from domain.values import Json

_Position = tuple[str, int, tuple[int, int, int, int, int], tuple[str, ...]]
"""Its name, how many play it, MA ST AG PA AV, and its skills."""

_RACES: dict[str, list[_Position]] = {
    "Human": [
        ("Thrower", 1, (6, 3, 3, 3, 9), ("Pass", "Sure Hands")),
        ("Catcher", 2, (8, 3, 3, 4, 8), ("Catch", "Dodge")),
        ("Blitzer", 2, (7, 3, 3, 4, 9), ("Block", "Tackle")),
        ("Lineman", 6, (6, 3, 3, 4, 9), ()),
    ],
    "Orc": [
        ("Thrower", 1, (6, 3, 3, 3, 9), ("Pass", "Sure Hands")),
        ("Blitzer", 2, (6, 3, 3, 4, 10), ("Block",)),
        ("Blocker", 2, (5, 4, 4, 6, 10), ("Mighty Blow", "Thick Skull")),
        ("Lineman", 6, (5, 3, 3, 4, 10), ()),
    ],
    "Wood Elf": [
        ("Thrower", 1, (7, 3, 2, 2, 8), ("Pass",)),
        ("Catcher", 2, (8, 2, 2, 3, 8), ("Catch", "Dodge")),
        ("Wardancer", 2, (8, 3, 2, 3, 8), ("Block", "Dodge", "Leap")),
        ("Lineman", 6, (7, 3, 2, 3, 8), ()),
    ],
    "Skaven": [
        ("Thrower", 1, (7, 3, 3, 2, 8), ("Pass", "Sure Hands")),
        ("Runner", 2, (9, 2, 2, 4, 8), ("Dodge",)),
        ("Blitzer", 2, (8, 3, 3, 4, 9), ("Block",)),
        ("Lineman", 6, (7, 3, 3, 4, 8), ()),
    ],
}
_FORENAMES = {
    "Human": "Aldo Berta Corm Dagny Eckel Fritha Gunt Hedda Ivo Jorun Kort",
    "Orc": "Grok Uzga Morg Snagga Bolg Drub Krusha Nazgob Ruk Thok Zog",
    "Wood Elf": "Aelin Bryn Caleth Elowen Fenn Ithil Lirael Maeve Orin Sylva Taur",
    "Skaven": "Skit Queek Rikk Sneev Tik Vermo Gnaw Pox Scab Krit Zizz",
}
_ENTRIES = (
    ("millers", "Oxbridge Millers", "Human", "Old Whistle", "Flourfist"),
    ("tusks", "Blackfen Tusks", "Orc", "Da Gaffer", "Fenstomper"),
    ("larks", "Silverbough Larks", "Wood Elf", "Lady Longbomb", "Larkwing"),
    ("rats", "Rats des Halles", "Skaven", "Maître Fromage", "Longuequeue"),
    ("vartijat", "Vallin Vartijat", "Human", "Noppamestari", "Vallinen"),
    ("gnashers", "Rustgate Gnashers", "Orc", "Double Skulls", "Rustjaw"),
    ("feuilles", "Feuilles Mortelles", "Wood Elf", "La Relance", "Vertelame"),
    ("viemarit", "Viemärin Viuhahtajat", "Skaven", "Kuutonen", "Viiksi"),
)
_CLUBS = ("Mudfield Dicers", "The Crooked Ruler", "Sideline Society", "Cocked Die Club")


def _players(race: str, clan: str) -> list[Json]:
    lines = [
        {"position": name, "skills": list(skills)}
        | dict(zip(("ma", "st", "ag", "pa", "av"), profile, strict=True))
        for name, count, profile, skills in _RACES[race]
        for _ in range(count)
    ]
    named = enumerate(zip(_FORENAMES[race].split(), lines, strict=True), 1)
    return [{"number": number, "name": f"{name} {clan}", **line} for number, (name, line) in named]


TABLETOP_TEAMS: list[Json] = [
    {
        "id": team,
        "name": name,
        "race": race,
        "coach": {"name": coach},
        "club": _CLUBS[index // 2],
        "players": _players(race, clan),
    }
    for index, (team, name, race, coach, clan) in enumerate(_ENTRIES)
]
