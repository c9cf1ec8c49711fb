"""The grounds on which a rule that may be set aside objects to a classic report."""

from domain.messages import _
from domain.wording import sentences

_SENTENCES = {
    "no_drive": _("No drive is being played. It takes a kick-off first."),
    "kickoff_in_drive": _("A drive is being played. It ends at a touchdown or a half."),
    "no_players_in_drive": _("A drive is being played. This takes the place of a kick-off."),
    "other_side_kicks": _("It is the {side:words} side that kicks off now."),
    "can_be_set_up": _("{player:id} is in the reserves, and can be set up."),
    "played_out": _("The match has been played out. Finish it."),
    "no_overtime": _("Overtime was not agreed for this match."),
    "no_shoot_out": _("A shoot-out comes only when overtime has ended level."),
    "mvp_named": _("The {side:words} side's award has gone to {player:id}."),
    "mvp_misplaced": _(
        "The {side:words} side's MVP award goes to its opponents only if it concedes with "
        "players to field. It has gone to {player:id}."
    ),
    "mvp_forfeited": _(
        "The {side:words} side has no MVP if it concedes with players to field. It has named "
        "{player:id}."
    ),
    "mvp_not_passed_on": _("In this edition the MVP award of a side that concedes goes to nobody."),
    "mvp_barred": _("In this edition the MVP is neither dead, a Star Player nor a mercenary."),
    "too_many_claims": _("The {side:words} side has given out more touchdowns than it is awarded."),
    "not_his_turn": _("It is not the turn of {player:id}'s side."),
    "after_turnover": _("The turn has ended in a turnover: {cause:words}."),
    "has_acted": _("{player:id} has already acted this turn."),
    "pass_used": _("The side has had its pass action this turn."),
    "hand_off_used": _("The side has had its hand-off action this turn."),
    "foul_used": _("The side has had its foul action this turn."),
    "secure_ball_used": _("The side has tried to secure the ball this turn."),
    "cannot_secure": _("The ball is not secured by a Big Guy, or near an opponent."),
    "other_dice": _(
        "The block takes {due:d} of the dice, and the report has {rolled:d}. "
        "Give the assists, or the number of dice."
    ),
    "no_wrestle": _("Neither player has Wrestle."),
    "supply_used": _("The {side:words} side has no {supply:words} left in its dugout."),
    "reserves": _("{player:id} is in the reserves."),
    "knocked_out": _("{player:id} is knocked out."),
    "exhausted": _("{player:id} sits this drive out, exhausted by the heat."),
    "casualty": _("{player:id} is a casualty."),
    "missing": _("{player:id} misses this match through injury."),
    "banned": _("{player:id} is banned from this match."),
    "sent_off": _("{player:id} is sent off."),
    "dead": _("{player:id} is dead."),
    "stunned": _("{player:id} is stunned."),
    "step_too_long": _("{square:square} is not next to {origin:square}."),
    "square_taken": _("{player:id} is in {square:square}."),
    "too_far": _("{player:id} cannot go as far as {square:square}."),
    "no_diving_tackle": _("Nobody marking him has Diving Tackle."),
    "thrower_without_ball": _("The ball is with {holder:name}, not {player:name}."),
    "no_hands": _("{player:id} has No Hands, and cannot carry the ball."),
    "ball_not_reached": _("{player:id} never reaches the ball at {square:square}."),
    "scores_first": _("{player:id} scores in the end zone, and cannot throw."),
    "no_throw": _("A Pass action ends in a throw. Name the target as `to`."),
    "no_dump_off": _("A dump-off takes the skill, falls in the opponents' turn, and has no move."),
    "aimed_at_crowd": _("{square:square} is in the crowd, where no ball is thrown."),
    "aimed_at_self": _("The thrower's own square is not a target."),
    "out_of_range": _("From {origin:square}, {square:square} is beyond the range ruler."),
    "other_range": _("The ruler gives {measured:words}, not {reported:words}."),
    "no_hail_mary": _("The thrower does not have Hail Mary Pass."),
    "blizzard": _("Only quick and short passes are thrown in a blizzard."),
    "hail_mary_intercepted": _("A Hail Mary cannot be intercepted."),
    "cannot_intercept": _("{player:id} is no opponent with a tackle zone and hands."),
    "not_under_ruler": _("{player:id} is not under the ruler between its ends."),
    "very_long_legs": _("Safe Throw is of no use against Very Long Legs."),
    "receiver_too_far": _("{receiver:id} is not next to {player:id}."),
    "no_diving_catch": _("{player:id} does not have Diving Catch."),
    "other_catcher": _("The ball comes down on {player:id}, so the catch is not {reported:id}'s."),
    "reroll_out_of_turn": _("A team re-roll is used only in the side's own turn."),
    "reroll_used": _("The side has used a team re-roll this turn."),
    "no_reroll_skill": _("No skill of {player:id} re-rolls this {contest:words}."),
    "reroll_of_success": _("A skill re-rolls only a roll that failed."),
    "skill_used": _("{player:id} has used {skill:title} this turn."),
    "victim_standing": _("{player:id} is standing. Report his fall first."),
    "no_secret_weapon": _("{player:id} has no Secret Weapon."),
    "secret_weapon_in_drive": _("A secret weapon is dealt with when the drive has ended."),
    "no_arguing": _("This league does not let a coach argue the call."),
    "coach_banned": _("The coach is banned from arguing."),
    "ejected_coach_bribes": _("A coach cannot bribe against the call that has ejected him."),
    "needs_wandering_apothecary": _("Only a Wandering Apothecary treats {player:id}."),
    "heat_has_taken_enough": _("The heat takes {most:d} of a side at most."),
    "nothing_to_treat": _("{player:id} is neither knocked out nor a casualty."),
    "too_late_to_treat": _("An apothecary comes first, and once. It is too late for {player:id}."),
    "star_treated": _("An apothecary does not treat a Star Player."),
    "knock_out_treated_otherwise": _(
        "An apothecary leaves a knocked-out player stunned or in reserve."
    ),
    "not_a_casualty": _("{player:id} is not a casualty."),
    "no_regeneration": _("{player:id} does not have Regeneration."),
    "regeneration_used": _("{player:id} has had his Regeneration roll."),
    "no_igor_reroll": _("An Igor re-rolls a failed roll once, and not a Star Player's."),
    "not_lying_dead": _("{player:id} is not lying dead in this match."),
    "cannot_be_raised": _("Nobody with ST over 4, Regeneration or Stunty can be raised."),
    "break_roll_used": _("A player makes one {roll:words} roll between two drives."),
    "not_knocked_out": _("{player:id} is not knocked out."),
    "not_sweltering": _("The heat is not sweltering."),
    "not_on_pitch": _("{player:id} was not on the pitch when the drive ended."),
    "spare_scatter": _("The report has a scatter, which the play does not call for."),
    "spare_scatter_off_pitch": _(
        "The report has a scatter after the ball has left the pitch, which "
        "the play does not call for."
    ),
    "spare_deviation": _("The report has a deviation, which the play does not call for."),
    "spare_interception": _("The report has an interception of a pass that was fumbled."),
    "spare_pass_roll": _("{player:id} has no PA, and fumbles with no die rolled."),
    "spare_lasting": _(
        "The report has a die for a lasting injury, which the play does not call for."
    ),
    "spare_crowd": _("The report has a push into the crowd, but the block pushes nobody."),
    "spare_harm": _("The report has dice against {player:id}, who does not fall."),
    "spare_after_argument": _("The report has a bribe after the coach won his argument."),
    "spare_safe_throw": _("The report has a Safe Throw roll, which the play does not call for."),
    "spare_loner": _("The report has a Loner roll, which the play does not call for."),
    "spare_after_loner": _(
        "The report has a second die after a failed Loner roll, which the play does not call for."
    ),
    "spare_dice": _("The report has {roll:words} dice, which the play does not call for."),
    "spare_plea": _(
        "The report has a plea against a sending-off, which the play does not call for."
    ),
    "spare_after_bribe": _(
        "The report has a plea after the referee took a bribe, which the play does not call for."
    ),
    "spare_fall": _("The report has dice for a fall, which the play does not call for."),
    "spare_stand_up": _("The report has a roll to stand up, which the play does not call for."),
    "spare_go_for_it": _(
        "The report has a roll to go for it into {square:square}, which the play does not call for."
    ),
    "spare_pick_up": _(
        "The report has a pick-up in {square:square}, which the play does not call for."
    ),
    "spare_entry": _("The report has {field}[{index:d}], which the play does not call for."),
}

grounds = sentences("classic", _SENTENCES)
