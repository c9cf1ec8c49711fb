"""Random corrections, with an account of the match that is kept apart from the ledger's."""

from cli.demo.play import HANDS, play_match
from cli.demo.teams import TEAMS
from domain.play.game import Game
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from tests.plays import END, card, insert, keep, replace, restore, strike

LIVE = RULESETS["live"]
SETTINGS = {"rounds_per_half": 2, "overtime": "none", "raise_forms": ["zombie", "mummy"]}
TRAITS = ("brawler", "dodger", "tackler", "armoured", "tough", "pro", "claws", "regeneration")
PLAYERS = [f"{side}:{number}" for side in ("home", "away") for number in range(1, 9)]


def random_match(rng):
    """Two teams, and the reports of a match between them."""
    teams = rng.sample(TEAMS, 2)
    sheets = dict(zip(("home", "away"), map(_sheet, teams), strict=True))
    return teams, play_match(Game.start(LIVE, SETTINGS, sheets), rng)


def _sheet(team):
    players = (LIVE.Player(**player).model_dump(mode="json") for player in team["players"])
    return Sheet(name=team["name"], lines=[SheetLine(player=player) for player in players])


def enter(site, league, teams, reports):
    """A league of one match. Gives the paths of both."""
    path = site.league(teams=(), id=league, settings=SETTINGS)
    for team in teams:
        site.post(f"{path}/teams", team)
    match = site.match(home=teams[0]["id"], away=teams[1]["id"], league=path)
    site.post(f"{match}/events", reports)
    return path, match


class Account:
    """The reports in playing order, as they should have been sent."""

    def __init__(self, reports):
        self.order = [report["id"] for report in reports]
        self.bodies = {report["id"]: report for report in reports}
        self.struck, self.kept = set(), set()

    def counting(self):
        return [id for id in self.order if id not in self.struck]

    def apply(self, change):
        if "with" in change:
            new = change["with"]
            self.bodies[new["id"]] = new
            anchor = change.get("report") or change["after"]
            self.order.insert(self.order.index(anchor) + 1, new["id"])
        match change["op"]:
            case "strike" | "replace":
                self.struck.add(change["report"])
            case "restore":
                self.struck.remove(change["report"])
            case "keep":
                self.kept.add(change["report"])

    def draw_change(self, rng, id):
        target, player = rng.choice(self.counting()[1:]), rng.choice(PLAYERS)
        body = self.bodies[target]
        ends = [each for each in self.counting() if self.bodies[each]["type"] == "end_round"]
        end = rng.choice(ends or [target])
        health = rng.choice(["healthy", "seriously_injured", "dead"])
        decree = {"type": "decree", "player": player, "health": health, "reason": "So it was."}
        sheet = {"type": "sheet", "player": player, "traits": rng.sample(TRAITS, 3)}
        return rng.choice(
            [
                strike(target),
                replace(target, id, _other_hands(body, rng)),
                replace(end, id, END | rng.choice([{"goal": player}, {"stoppage": True}, {}])),
                insert(target, id, card(player, rng.choice(["yellow", "red"]))),
                insert(target, id, decree),
                insert(self.order[0], id, sheet),
                *[restore(each) for each in rng.sample(sorted(self.struck), bool(self.struck))],
            ]
        )

    def as_first_sent(self, outcomes):
        """A kept report becomes one with an override, and with its `outcomes` as calls."""
        return [
            _called(self.bodies[id], outcomes[id]) if id in self.kept else self.bodies[id]
            for id in self.counting()
        ]


def settle(conflict, rng):
    return (keep if conflict["keepable"] and rng.random() < 0.7 else strike)(conflict["report"])


def _other_hands(value, rng):
    if isinstance(value, dict):
        return {key: _other_hands(each, rng) for key, each in value.items()}
    if isinstance(value, list):
        return [_other_hands(each, rng) for each in value]
    return rng.choice(HANDS) if value in HANDS and rng.random() < 0.3 else value


def _called(body, outcomes):
    body = body | {"override": "As it was played."}
    harms = {each["player"]: each["outcome"] for each in outcomes if each["contest"] == "harm"}
    if "harm" in body:
        entries = [entry for entry in body["harm"] if entry["victim"] in harms]
        body["harm"] = [entry | {"called": harms[entry["victim"]]} for entry in entries]
    return body | ({"called": outcomes[0]["outcome"]} if outcomes else {})
