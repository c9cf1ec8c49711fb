"""Six teams for the demo league, as bodies of `POST {L}/teams`."""

from domain.values import Json


def _player(name: str, *traits: str, **fields: int | str) -> Json:
    return {"name": name, "traits": list(traits), **fields}


def _team(team: str, name: str, race: str, *players: Json) -> Json:
    numbered = [{"number": number, **player} for number, player in enumerate(players, 1)]
    return {"id": team, "name": name, "race": race, "players": numbered}


TEAMS: list[Json] = [
    _team(
        "orkit",
        "Hämeen Örkit",
        "Orc",
        _player("Urpo Uuninluukku", "thrower", "armoured"),
        _player("Mörssäri", "brawler", "crusher", "slow", strength=2),
        _player("Räkä-Reiska", "dirty_player", "kicker"),
        _player("Gorba Kallonkolaaja", "piling_on", "armoured", strength=1),
        _player("Iso-Hilma", "mass_feller", "regeneration", "clumsy", strength=2),
        _player("Näppi", "catcher", "tiny", "dodger", leaps=2),
        _player("Torahammas", "tackler", "dirty_tackler"),
        _player("Vihreä Veikko", "catcher", "tough", leaps=1),
        _player("Kuona", "brawler", "heavy_armour"),
        _player("Pikku-Nuija", "tackler"),
    ),
    _team(
        "moonleaf",
        "Moonleaf Wanderers",
        "Wood Elf",
        _player("Ilvane Dewstep", "thrower", "pro", "agile", leaps=1),
        _player("Sorrel the Unbruised", "catcher", "dodger", "agile", leaps=2),
        _player("Thistledown", "catcher", "dodger", "unprotected", leaps=3),
        _player("Old Rowanroot", "no_hands", "heavy_armour", "tough", "slow", strength=3),
        _player("Faelin Larkspur", "tackler", "dodger", leaps=1),
        _player("Nettle", "brawler", "pro"),
        _player("Wren Halfsong", "thrower", "dodger"),
        _player("Briar Quickthorn", "tackler", "kicker"),
        _player("Mistral", "catcher", "agile", leaps=1),
    ),
    _team(
        "anvils",
        "Deepdelve Anvils",
        "Dwarf",
        _player("Brunna Coalbraid", "thrower", "armoured", "tough"),
        _player("Dorrik Nine-Toes", "tackler", "armoured", "brawler"),
        _player("Slagbeard", "crusher", "heavy_armour", "slow", strength=1),
        _player("Mad Orla Flint", "brawler", "piling_on", "unprotected", strength=1),
        _player("Tuck Tinderkeg", "catcher", "armoured", leaps=1),
        _player("Grum the Auditor", "tackler", "pro", "tough"),
        _player("Hilde Hobnail", "kicker", "dirty_player", "armoured"),
        _player("Pebble", "catcher", "tiny", leaps=1),
    ),
    _team(
        "tuonela",
        "Tuonelan Toverit",
        "Undead",
        _player("Kreivi Kalpea", "thrower", "hypnotic_gaze", "regeneration", form="vampire"),
        _player("Käärö", "crusher", "regeneration", "slow", strength=2, form="mummy"),
        _player("Laahus", "clumsy", "tough", form="zombie"),
        _player("Hauta-Hannes", "claws", "dirty_player"),
        _player("Virvatuli", "catcher", "dodger", "unprotected", leaps=2),
        _player("Luu-Liisa", "tackler", "regeneration"),
        _player("Kuunulvoja", "claws", "brawler", "catcher", leaps=1),
        _player("Lautturi", "pro", "tackler"),
        _player("Matonen", "kicker", "tiny"),
        _player("Suntio", "thrower", "tough"),
    ),
    _team(
        "gnawers",
        "Gutterwick Gnawers",
        "Skaven",
        _player("Skritch", "thrower", "dodger"),
        _player("Twitchtail", "catcher", "agile", "unprotected", leaps=3),
        _player("Cheesewire", "catcher", "dodger", leaps=2),
        _player("Mother Mange", "dirty_player", "dirty_tackler"),
        _player("The Drain Thing", "no_hands", "tentacles", "mass_feller", "claws", strength=2),
        _player("Nibs", "tiny", "dodger", leaps=1),
        _player("Plaguepaw", "claws", "kicker"),
        _player("Sniv", "tackler"),
        _player("Other Sniv", "tackler", "unprotected"),
        _player("Rustfang", "brawler", "armoured"),
        _player("Squeak Eternal", "pro", "regeneration"),
    ),
    _team(
        "stampede",
        "Brimstone Stampede",
        "Chaos",
        _player("Vex Cinderhoof", "thrower", "horns"),
        _player("Bellow", "horns", "mass_feller", "tough", "clumsy", strength=2),
        _player("Sir Ashmaw", "heavy_armour", "brawler", "crusher", strength=1),
        _player("Gristle", "horns", "dirty_tackler", "tackler"),
        _player("Handsy Morg", "tentacles", "catcher", "tackler"),
        _player("Ember Goatleap", "horns", "catcher", leaps=2),
        _player("Three-Eyed Ysolde", "hypnotic_gaze", "pro"),
        _player("Scorch", "claws", "piling_on"),
        _player("Kid Sulphur", "agile", "tiny", leaps=1),
    ),
]
