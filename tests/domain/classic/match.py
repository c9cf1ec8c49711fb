"""A classic match to play reports into, which checks what must hold for every one of them."""

import pytest

from domain.errors import Refusal
from domain.play.bench import Keep, outcomes_of
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from domain.structs import from_json
from tests.domain.fates import changed
from tests.domain.scoreboard import check_scoreboard

CLASSIC = RULESETS["classic"]
CITED = set()
"""Every rule id that an event, a modifier or a refusal has named in this process."""
OVERRIDABLE = set()
"""Those among them that have objected, and so may be set aside."""

LINE_FIELDS = ("dead", "missing", "injuries")


def sheet(side, changes, size, edition="2010"):
    lines, shape = [], CLASSIC.player_shape({"edition": edition})
    for number in range(1, size + 1):
        his = changes.get(f"{side}{number}", {})
        his = {"skills": his.split()} if isinstance(his, str) else dict(his)
        line = {field: his.pop(field) for field in LINE_FIELDS if field in his}
        roster = {"number": number, "name": f"{side} {number}", "ma": 6, "st": 3, "ag": 3, "av": 8}
        roster |= {"pa": 3, "av": 9} if "pa" in shape.model_fields else {}
        player = shape(**roster | his).model_dump(mode="json")
        lines.append(SheetLine(player=player, **line))
    return Sheet(name=side.title(), lines=lines)


class Match:
    """Home's first turn, among average players. `home1="pass catch"` or a dict changes one."""

    def __init__(self, settings=None, weather=None, kickoff=True, size=6, **changes):
        """`settings` may be an edition's name alone."""
        settings = {"edition": settings} if isinstance(settings, str) else settings or {}
        edition = settings.get("edition", "2010")
        sheets = {side: sheet(side, changes, size, edition) for side in ("home", "away")}
        self.game = Game.start(CLASSIC, settings, sheets)
        self.history, self.events = [], []
        if weather:
            self.play("weather", called=weather)
        if kickoff:
            self.play("kickoff", team="away")

    def parse(self, kind, **fields):
        named = {name.removesuffix("_"): value for name, value in fields.items()}
        return parse_report(CLASSIC, {"id": "r", "type": kind, **named})

    def play(self, kind, **fields):
        report = self.parse(kind, **fields)
        self.events = judge(self.game, report)
        kept = judge(self.game, report, Keep("panel", "As played.", outcomes_of(self.events)))
        assert self.game.fold(kept).state == self.game.fold(self.events).state
        for event in self.events:
            assert from_json(type(event), event.as_json()) == event
            assert event.tell(str.upper).endswith(".")
            CITED.update([event.rule, *getattr(event, "modifiers", ())])
        check_scoreboard(self.game, self.events)
        self.game = self.game.fold(self.events)
        self.history += self.events
        return self

    def refuses(self, rule, kind, **fields):
        with pytest.raises(Refusal) as refused:
            judge(self.game, self.parse(kind, **fields))
        assert refused.value.rule == rule, refused.value.detail
        CITED.add(rule)
        if refused.value.facts.get("overridable"):
            OVERRIDABLE.add(rule)
        return refused.value

    def awaits(self, kind, **fields):
        return self.refuses("contest.throws", kind, **fields).facts["awaiting"]

    def end_turns(self, count):
        for _ in range(count):
            self.play("end_turn")
        return self

    def last(self, name):
        """The latest report's events of one type."""
        return [e for e in self.events if e.type_name.removeprefix("classic_") == name]

    def outcome(self, contest):
        return [e.outcome for e in self.last("contest_settled") if e.contest == contest][-1]

    def roll(self, name):
        return [e for e in self.last("dice_rolled") if e.roll == name][-1]

    def modifier(self, name):
        return sum(self.roll(name).modifiers.values())

    def way(self):
        return [(e.how, e.to) for e in self.last("ball_moved")]

    @property
    def view(self):
        return self.game.view()

    def player(self, player):
        return self.view.players[player]

    @property
    def summary(self):
        return CLASSIC.summary(self.game.state, self.history)

    def count(self, player, stat="star_player_points"):
        return self.summary.counts[player][stat]

    def fates(self, side):
        fates = CLASSIC.aftermath(self.game.state, side)
        return {f.number: changed(f, without={"number"}) for f in fates}


def short_pass(**changes):
    """home:1 throws a short pass to home:2, who catches it. None leaves a field out."""
    fields = {"thrower": "home:1", "receiver": "home:2", "from_": [10, 7], "to": [14, 7], "d6": 4}
    fields |= {"catches": [{"d6": 6}]} | changes
    return {name: value for name, value in fields.items() if value is not None}


def block(**changes):
    return {"victim": "away:1", "by": "home:1"} | changes


def casualty(d68, **changes):
    return block(armour=[6, 5], injury=[6, 5], casualty=d68) | changes


def d16(die, **changes):
    return block(armour=[6, 5], injury=[6, 5], d16=die) | changes
