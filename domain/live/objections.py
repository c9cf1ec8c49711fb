"""The grounds on which a rule that may be set aside objects to a live report."""

from domain.messages import _
from domain.wording import sentences

_SENTENCES = {
    "drive_not_begun": _("This belongs to a drive, and the match has not kicked off."),
    "drive_in_break": _("This belongs to a drive, and the match is in a break."),
    "break_not_begun": _("This belongs to a break, and the match has not kicked off."),
    "break_in_drive": _("This belongs to a break, and a drive is under way."),
    "only_finish_left": _("The last round is played: only `finish` ends this break."),
    "overtime_unplayed": _("Overtime has not been played out."),
    "rounds_unplayed": _("The match is finished in the break after its last round."),
    "lightly_injured": _("{player:name} is lightly injured."),
    "seriously_injured": _("{player:name} is seriously injured."),
    "dead": _("{player:name} is dead."),
    "banned": _("{player:name} is banned from this match."),
    "sent_off": _("{player:name} is sent off."),
    "suspended": _("{player:name} is out on a yellow card."),
    "in_crowd": _("{player:name} is lost to the crowd until the break."),
    "lightly_injured_earlier": _("{player:name} is lightly injured from an earlier match."),
    "seriously_injured_earlier": _("{player:name} is seriously injured from an earlier match."),
    "dead_earlier": _("{player:name} is dead from an earlier match."),
    "sent_off_earlier": _("{player:name} is sent off from an earlier match."),
    "suspended_earlier": _("{player:name} is out on a yellow card from an earlier match."),
    "in_crowd_earlier": _(
        "{player:name} is lost to the crowd until the break from an earlier match."
    ),
    "stunned": _("{player:name} is stunned and can do nothing."),
    "down": _("{player:name} is down and cannot get up yet."),
    "lacks_trait": _("{player:name} does not have the trait {trait:words}."),
    "trait_stunned": _("{player:name} is stunned and cannot use the trait {trait:words}."),
    "no_hands": _("{player:name} has no hands for the ball."),
    "scorer_stunned": _("{player:name} is stunned and cannot score."),
    "scorer_fell": _("{player:name} fell in this round and cannot score."),
    "scorer_without_ball": _("The ball is with {holder:name}, not {player:name}."),
    "no_leaps": _("{player:name} has no leaps on his sheet."),
    "leaps_used": _("{player:name} has no leaps left in this round."),
    "no_such_repeat": _("Nobody has the leaps for a repeat {repeat:d}."),
    "repeat_used": _(
        "{player:name} has already tackled or kicked in repeat {repeat:d} of this leap phase."
    ),
    "tackler_leapt": _("{player:name} has leapt, so he cannot tackle."),
    "tackler_has_ball": _("{player:name} has the ball, so he cannot tackle."),
    "striker_leapt": _("{player:name} has leapt, so he can neither strike nor kick."),
    "blow_used": _("{player:name} has already struck or kicked in this brawl phase."),
    "strikes_several": _("{player:name} strikes several, which only a mass feller may."),
    "target_down": _("{player:name} is down, so he is kicked, not struck."),
    "victim_standing": _("{player:name} is on his feet, and only the prone are kicked."),
    "stopper_prone": _("{player:name} is not on his feet, so he cannot stop anyone."),
    "stopper_rose": _("{player:name} got up in this round, so he cannot stop anyone."),
    "stops_himself": _("{player:name} cannot stop himself."),
    "stop_used": _("{player:name} has already stopped someone in this round."),
    "ball_not_out": _("The ball is not out, so the referees have nothing to throw back."),
    "ball_out": _("The ball is out, and the referees have not thrown it back."),
    "ball_dead": _(
        "The ball came loose after the movement phase, so it lies until the next round."
    ),
    "thrower_without_ball": _("The ball is with {holder:name}, so {player:name} cannot pass it."),
    "kicked_prone": _("{player:name} was kicked where he lay, so he stays down for this round."),
    "leaper_acted": _("{player:name} has tackled or kicked in this leap phase, so he cannot leap."),
    "mutation_after_tackle": _("{player:name} has already tackled, and a mutation comes first."),
    "too_few_leaps": _("{player:name} does not have the leaps for a repeat {repeat:d}."),
    "no_landing": _("{player:name} has not leapt in this round, so he has no landing to tackle."),
    "landing_used": _("{player:name} has already tackled {leaper:name} at this landing."),
    "brawled": _("{player:name} has already been in a brawl in this round."),
    "card_of_earlier_phase": _("The card of {player:name} was given in an earlier phase."),
    "no_card": _("{player:name} has no card to protest."),
    "card_too_old": _("The card of {player:name} was not given in this round or break."),
    "card_protested": _("The card of {player:name} has had its one protest."),
    "no_red_card": _("{player:name} has no red card."),
    "not_seriously_injured": _("{player:name} is not seriously injured."),
    "not_dead": _("{player:name} is not dead."),
    "sits_out": _("{player:name} misses this whole match with an earlier injury."),
    "attempt_used": _("{player:name} has had his attempt in this break."),
    "regeneration_used": _("{player:name} has no throw left for this death."),
    "form_not_allowed": _(
        "The league's `raise_forms` does not let the dead be raised as '{form:words}'."
    ),
}

grounds = sentences("live", _SENTENCES)
