"""A replay's log as a list of moments: each report, with the field before and after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from domain.errors import TooLarge
from domain.messages import verbatim
from domain.values import Json
from formats.fumbbl.field import CASUALTIES, CHANGES, Field
from formats.fumbbl.unpack import check_sizes
from formats.limits import REPLAY_COMMANDS_MAX

NEW_PLAY = frozenset({"playerAction", "turnEnd", "kickoffScatter", "end"})
PILING_ON = ("pilingOnArmor", "pilingOnInjury")

_LOOK_BACK_MAX = 50
_ROLLS = ("passRoll", "catchRoll", "pickUpRoll", "interceptionRoll", "safeThrowRoll")
_ASIDES = (
    *("skillUse", "skillUseOtherPlayer", "modifiedPassResult", "cloudBurster", "playerEvent"),
    *("leader", "mascotUsed", "teamCaptainRoll"),
)
"""What may come between a roll and its re-roll."""
_UNFINISHED = ("INJURY", "CAS", "ARMOUR_AND_CAS")
_CONTINUED = ("ARMOUR", "ARMOUR_AND_CAS", "ARMOUR_AND_INJURY", "EVERYTHING_BUT_CAS")
"""An `injury` is told in instalments, and its `skipInjuryParts` says what each one hides."""


@dataclass(slots=True)
class Moment:
    """One of FUMBBL's reports. A roll has its re-roll folded into it, an injury its sequels."""

    kind: str
    report: Json
    before: Field
    after: Field
    rerolls: tuple[Json, ...] = ()
    """The reports that say what re-rolled it."""
    second: Json | None = None
    """The roll that then counted."""
    told: bool = False
    """Whether a report written for an earlier moment has covered it."""

    @property
    def final(self) -> Json:
        return self.second or self.report


def read_moments(commands: list[Json]) -> list[Moment]:
    """Besides FUMBBL's own kinds there are `addPlayer`, `boxed` (a casualty) and a last `end`."""
    if len(commands) > REPLAY_COMMANDS_MAX:
        raise TooLarge(verbatim(f"Its log has more than {REPLAY_COMMANDS_MAX:,} commands."))
    moments: list[Moment] = []
    now = Field()
    pending: list[Json] = []
    for command in commands:
        listed = (command.get("modelChangeList") or {}).get("modelChangeArray") or ()
        changes = [change for change in listed if change["modelChangeId"] in CHANGES]
        if reports := list(_reports(command, changes)):
            before = now.after(pending)
            now, pending = before.after(changes), []
            if len(moments) + len(reports) > REPLAY_COMMANDS_MAX:
                raise TooLarge(verbatim(f"Its log has more than {REPLAY_COMMANDS_MAX:,} reports."))
            for report in reports:
                check_sizes(report)
                _append(moments, Moment(str(report["reportId"]), report, before, now))
        else:
            pending += changes
    now = now.after(pending)
    return [*moments, Moment("end", {}, now, now)]


def _reports(command: Json, changes: list[Json]) -> Iterator[Json]:
    if command.get("netCommandId") == "serverAddPlayer":
        yield {**command, "reportId": "addPlayer"}
    yield from (command.get("reportList") or {}).get("reports") or ()
    for change in changes:
        if change["modelChangeId"] == "fieldModelSetPlayerState":
            box = change["modelChangeValue"] & 0xFF
            if box in CASUALTIES:
                yield {"reportId": "boxed", "playerId": change["modelChangeKey"], "box": box}


def _append(moments: list[Moment], moment: Moment) -> None:
    recent = islice(reversed(moments), _LOOK_BACK_MAX)
    play = takewhile(lambda earlier: earlier.kind not in NEW_PLAY, recent)
    if moment.kind == "turnEnd":
        # From 2020 the referee deals with secret weapons before the drive is said to be over.
        backs = [back for back, m in enumerate(play, 1) if m.kind == "secretWeaponBan"]
        place = len(moments) - max(backs, default=0)
        moment.before = moments[place].before if backs else moment.before
        moments.insert(place, moment)
    elif not (_folds_into_injury if moment.kind == "injury" else _folds_into_roll)(play, moment):
        moments.append(moment)


def _folds_into_roll(play: Iterator[Moment], moment: Moment) -> bool:
    roll = next((earlier for earlier in play if earlier.kind not in _ASIDES), None)
    if roll is None or roll.kind not in _ROLLS or moment.kind not in ("reRoll", roll.kind):
        return False
    if roll.report.get("playerId") != moment.report.get("playerId"):
        return False
    if moment.kind == "reRoll":
        roll.rerolls += (moment.report,)
    else:
        roll.second = moment.report
    return True


def _folds_into_injury(play: Iterator[Moment], moment: Moment) -> bool:
    sequel, victim = moment.report, moment.report.get("defenderId")
    his = (m for m in play if m.kind == "injury" and m.report.get("defenderId") == victim)
    if (first := next(his, None)) is None:
        return False
    told, hides = first.report, sequel.get("skipInjuryParts")
    is_instalment = told.get("injuryType") == sequel.get("injuryType") and (
        told.get("skipInjuryParts") in _UNFINISHED or hides in _CONTINUED
    )
    if not (is_instalment or sequel.get("injuryType") in PILING_ON):
        return False
    if hides == "EVERYTHING_BUT_CAS" and sequel.get("injury") not in CASUALTIES:
        # It has nothing to add, and after Regeneration it would take the casualty away.
        first.report = told | {"skipInjuryParts": hides}
    else:
        first.report = sequel | {"armorRoll": sequel.get("armorRoll") or told.get("armorRoll")}
    return True
