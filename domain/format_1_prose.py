"""Every sentence that stored format 1 holds in place of an id, so that its events yield one.

This is a record of what was stored. Never reword it or add to it.
"""

import re
from collections.abc import Callable
from functools import cache
from string import Formatter

from domain.values import Json
from domain.wording import Value

_PLAYER = r"((?:home|away):\d+)"
_READERS: dict[str | None, tuple[str, Callable[[str], Value]]] = {
    "": (r"(\w+)", str),
    "d": (r"(\d+)", int),
    "id": (_PLAYER, str),
    "name": (rf".+ \({_PLAYER}\)", str),
    "words": (r"([\w ]+)", lambda words: words.replace(" ", "_")),
    "title": (r"([\w ]+)", lambda title: title.lower().replace(" ", "_")),
    "square": (r"\((-?\d+, -?\d+)\)", lambda square: tuple(map(int, square.split(",")))),
}


def wording_of(prose: str, among: dict[str, str]) -> Json | None:
    """The fields of the `Wording` that says this, or None if it is none of these sentences."""
    for id_, sentence in among.items():
        pattern, slots = _pattern(sentence)
        if found := pattern.fullmatch(prose):
            texts = zip(slots.items(), found.groups(), strict=True)
            values = {name: _READERS[style][1](text) for (name, style), text in texts}
            return {"id": id_, "values": values}
    return None


@cache
def _pattern(sentence: str) -> tuple[re.Pattern[str], dict[str, str | None]]:
    pattern, slots = "", {}
    for text, name, style, _ in Formatter().parse(sentence):
        pattern += re.escape(text)
        if name:
            pattern += _READERS[style][0]
            slots[name] = style
    return re.compile(pattern, re.DOTALL), slots


CORRECTIONS = {"match.late": "Late for half {half:d}, round {round:d}."}
ADJUSTMENTS = {"league.bye": "A bye."}
OBJECTIONS = {
    "play.finished": "The match is finished, and no play follows.",
    "live.drive_not_begun": "This belongs to a drive, and the match has not kicked off.",
    "live.drive_in_break": "This belongs to a drive, and the match is in a break.",
    "live.break_not_begun": "This belongs to a break, and the match has not kicked off.",
    "live.break_in_drive": "This belongs to a break, and a drive is under way.",
    "live.only_finish_left": "The last round is played: only `finish` ends this break.",
    "live.overtime_unplayed": "Overtime has not been played out.",
    "live.rounds_unplayed": "The match is finished in the break after its last round.",
    "live.lightly_injured": "{player:name} is lightly injured.",
    "live.seriously_injured": "{player:name} is seriously injured.",
    "live.dead": "{player:name} is dead.",
    "live.sent_off": "{player:name} is sent off.",
    "live.suspended": "{player:name} is out on a yellow card.",
    "live.in_crowd": "{player:name} is lost to the crowd until the break.",
    "live.lightly_injured_earlier": "{player:name} is lightly injured from an earlier match.",
    "live.seriously_injured_earlier": "{player:name} is seriously injured from an earlier match.",
    "live.dead_earlier": "{player:name} is dead from an earlier match.",
    "live.sent_off_earlier": "{player:name} is sent off from an earlier match.",
    "live.suspended_earlier": "{player:name} is out on a yellow card from an earlier match.",
    "live.in_crowd_earlier": "{player:name} is lost to the crowd until the break from an "
    "earlier match.",
    "live.stunned": "{player:name} is stunned and can do nothing.",
    "live.down": "{player:name} is down and cannot get up yet.",
    "live.lacks_trait": "{player:name} does not have the trait {trait}.",
    "live.trait_stunned": "{player:name} is stunned and cannot use the trait {trait}.",
    "live.no_hands": "{player:name} has no hands for the ball.",
    "live.scorer_stunned": "{player:name} is stunned and cannot score.",
    "live.scorer_fell": "{player:name} fell in this round and cannot score.",
    "live.scorer_without_ball": "The ball is with {holder:name}, not {player:name}.",
    "live.no_leaps": "{player:name} has no leaps on his sheet.",
    "live.leaps_used": "{player:name} has no leaps left in this round.",
    "live.no_such_repeat": "Nobody has the leaps for a repeat {repeat:d}.",
    "live.repeat_used": "{player:name} has already tackled or kicked in repeat {repeat:d} of "
    "this leap phase.",
    "live.tackler_leapt": "{player:name} has leapt, so he cannot tackle.",
    "live.tackler_has_ball": "{player:name} has the ball, so he cannot tackle.",
    "live.striker_leapt": "{player:name} has leapt, so he can neither strike nor kick.",
    "live.blow_used": "{player:name} has already struck or kicked in this brawl phase.",
    "live.strikes_several": "{player:name} strikes several, which only a mass feller may.",
    "live.target_down": "{player:name} is down, so he is kicked, not struck.",
    "live.victim_standing": "{player:name} is on his feet, and only the prone are kicked.",
    "live.no_card": "{player:name} has no card to protest.",
    "live.card_too_old": "The card of {player:name} was not given in this round or break.",
    "live.card_protested": "The card of {player:name} has had its one protest.",
    "live.no_red_card": "{player:name} has no red card.",
    "live.not_seriously_injured": "{player:name} is not seriously injured.",
    "live.not_dead": "{player:name} is not dead.",
    "live.attempt_used": "{player:name} has had his attempt in this break.",
    "live.regeneration_used": "{player:name} has no throw left for this death.",
    "live.form_not_allowed": "The league's `raise_forms` does not let the dead be raised "
    "as '{form}'.",
    "classic.no_drive": "No drive is being played. It takes a kick-off first.",
    "classic.kickoff_in_drive": "A drive is being played. It ends at a touchdown or a half.",
    "classic.no_players_in_drive": "A drive is being played. This takes the place of a kick-off.",
    "classic.other_side_kicks": "It is the {side} side that kicks off now.",
    "classic.can_be_set_up": "{player:id} is in the reserves, and can be set up.",
    "classic.played_out": "The match has been played out. Finish it.",
    "classic.no_overtime": "Overtime was not agreed for this match.",
    "classic.no_shoot_out": "A shoot-out comes only when overtime has ended level.",
    "classic.mvp_named": "The {side} side's award has gone to {player:id}.",
    "classic.mvp_misplaced": "The {side} side's MVP award goes to its opponents only if it "
    "concedes with players to field. It has gone to {player:id}.",
    "classic.not_his_turn": "It is not the turn of {player:id}'s side.",
    "classic.after_turnover": "The turn has ended in a turnover: {cause:words}.",
    "classic.has_acted": "{player:id} has already acted this turn.",
    "classic.pass_used": "The side has had its pass action this turn.",
    "classic.hand_off_used": "The side has had its hand-off action this turn.",
    "classic.foul_used": "The side has had its foul action this turn.",
    "classic.supply_used": "The {side} side has no {supply:words} left in its dugout.",
    "classic.reserves": "{player:id} is in the reserves.",
    "classic.knocked_out": "{player:id} is knocked out.",
    "classic.exhausted": "{player:id} sits this drive out, exhausted by the heat.",
    "classic.casualty": "{player:id} is a casualty.",
    "classic.missing": "{player:id} misses this match through injury.",
    "classic.sent_off": "{player:id} is sent off.",
    "classic.dead": "{player:id} is dead.",
    "classic.stunned": "{player:id} is stunned.",
    "classic.step_too_long": "{square:square} is not next to {origin:square}.",
    "classic.square_taken": "{player:id} is in {square:square}.",
    "classic.too_far": "{player:id} cannot go as far as {square:square}.",
    "classic.no_diving_tackle": "Nobody marking him has Diving Tackle.",
    "classic.no_hands": "{player:id} has No Hands, and cannot carry the ball.",
    "classic.ball_not_reached": "{player:id} never reaches the ball at {square:square}.",
    "classic.scores_first": "{player:id} scores in the end zone, and cannot throw.",
    "classic.no_throw": "A Pass action ends in a throw. Name the target as `to`.",
    "classic.no_dump_off": "A dump-off takes the skill, falls in the opponents' turn, and "
    "has no move.",
    "classic.out_of_range": "From {origin:square}, {square:square} is beyond the range ruler.",
    "classic.other_range": "The ruler gives {measured}, not {reported}.",
    "classic.no_hail_mary": "The thrower does not have Hail Mary Pass.",
    "classic.blizzard": "Only quick and short passes are thrown in a blizzard.",
    "classic.hail_mary_intercepted": "A Hail Mary cannot be intercepted.",
    "classic.cannot_intercept": "{player:id} is no opponent with a tackle zone and hands.",
    "classic.not_under_ruler": "{player:id} is not under the ruler between its ends.",
    "classic.very_long_legs": "Safe Throw is of no use against Very Long Legs.",
    "classic.receiver_too_far": "{receiver:id} is not next to {player:id}.",
    "classic.no_diving_catch": "{player:id} does not have Diving Catch.",
    "classic.other_catcher": "The ball comes down on {player:id}, so the catch is not "
    "{reported:id}'s.",
    "classic.reroll_out_of_turn": "A team re-roll is used only in the side's own turn.",
    "classic.reroll_used": "The side has used a team re-roll this turn.",
    "classic.no_reroll_skill": "No skill of {player:id} re-rolls this {contest:words}.",
    "classic.reroll_of_success": "A skill re-rolls only a roll that failed.",
    "classic.skill_used": "{player:id} has used {skill:title} this turn.",
    "classic.victim_standing": "{player:id} is standing. Report his fall first.",
    "classic.no_secret_weapon": "{player:id} has no Secret Weapon.",
    "classic.secret_weapon_in_drive": "A secret weapon is dealt with when the drive has ended.",
    "classic.no_arguing": "This league does not let a coach argue the call.",
    "classic.coach_banned": "The coach is banned from arguing.",
    "classic.nothing_to_treat": "{player:id} is neither knocked out nor a casualty.",
    "classic.too_late_to_treat": "An apothecary comes first, and once. It is too late for "
    "{player:id}.",
    "classic.star_treated": "An apothecary does not treat a Star Player.",
    "classic.knock_out_treated_otherwise": "An apothecary leaves a knocked-out player stunned "
    "or in reserve.",
    "classic.not_a_casualty": "{player:id} is not a casualty.",
    "classic.no_regeneration": "{player:id} does not have Regeneration.",
    "classic.regeneration_used": "{player:id} has had his Regeneration roll.",
    "classic.no_igor_reroll": "An Igor re-rolls a failed roll once, and not a Star Player's.",
    "classic.not_lying_dead": "{player:id} is not lying dead in this match.",
    "classic.cannot_be_raised": "Nobody with ST over 4, Regeneration or Stunty can be raised.",
    "classic.break_roll_used": "A player makes one {roll} roll between two drives.",
    "classic.not_knocked_out": "{player:id} is not knocked out.",
    "classic.not_sweltering": "The heat is not sweltering.",
    "classic.not_on_pitch": "{player:id} was not on the pitch when the drive ended.",
    "classic.spare_scatter": "The report has a scatter, which the play does not call for.",
    "classic.spare_scatter_off_pitch": "The report has a scatter after the ball has left the "
    "pitch, which the play does not call for.",
    "classic.spare_safe_throw": "The report has a Safe Throw roll, which the play does "
    "not call for.",
    "classic.spare_loner": "The report has a Loner roll, which the play does not call for.",
    "classic.spare_after_loner": "The report has a second die after a failed Loner roll, which the "
    "play does not call for.",
    "classic.spare_dice": "The report has {roll} dice, which the play does not call for.",
    "classic.spare_plea": "The report has a plea against a sending-off, which the play does "
    "not call for.",
    "classic.spare_after_bribe": "The report has a plea after the referee took a bribe, which the "
    "play does not call for.",
    "classic.spare_fall": "The report has dice for a fall, which the play does not call for.",
    "classic.spare_stand_up": "The report has a roll to stand up, which the play does "
    "not call for.",
    "classic.spare_go_for_it": "The report has a roll to go for it into {square:square}, which the "
    "play does not call for.",
    "classic.spare_pick_up": "The report has a pick-up in {square:square}, which the play does "
    "not call for.",
    "classic.spare_entry": "The report has {field}[{index:d}], which the play does not call for.",
}
