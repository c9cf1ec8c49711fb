"""A replay's reports, judged as the ledger would judge them."""

from io import BytesIO

from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.rulesets import RULESETS
from formats.fumbbl import read_replay

CLASSIC = RULESETS["classic"]


class Played:
    def __init__(self, data):
        self.replay = read_replay(BytesIO(data))
        self.game = Game.start(CLASSIC, self.replay.settings, self.replay.sheets())
        self.judged = []
        for report in self.replay.reports:
            events = judge(self.game, parse_report(CLASSIC, report))
            self.judged.append((report, self.game, events))
            self.game = self.game.fold(events)
        self.events = [event for _, _, events in self.judged for event in events]
        self.view = self.game.view()

    def reports(self, kind):
        return [report for report in self.replay.reports if report["type"] == kind]

    def of_type(self, name):
        return [event for event in self.events if event.type_name == name]

    def figures(self):
        """Touchdowns, completions, interceptions and casualties, for those who have any."""
        stats = ("scores", "completions", "interceptions", "casualties")
        counts = CLASSIC.summary(self.game.state, self.events).counts
        rows = {player: tuple(his[stat] for stat in stats) for player, his in counts.items()}
        return {player: row for player, row in rows.items() if any(row)}
