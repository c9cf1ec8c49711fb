"""Every rule that the live game cites, in one sentence each."""

from collections.abc import Mapping

from domain.messages import Message, _
from domain.values import Json

RULES = {
    "contest.special": _("A contest's own rule may give every tie to one of the two."),
    "contest.traits": _("A tie goes to the one whose traits give him more tie points."),
    "contest.larger_side": _(
        "Level on tie points, the team with more players in the contest wins."
    ),
    "contest.rethrow": _("Pairs whose tie nothing settles throw one more time."),
    "contest.pro": _("A second unsettled tie goes to a pro who faces no pro."),
    "contest.no_effect": _("A second tie that nothing settles has no winner and no effect."),
    "contest.direct": _("Against the referee there is one throw, and he wins a tie."),
    "contest.throws": _("A report has every throw that the rules ask for, and no other."),
    "armour.when": _("A fall in a brawl, a dirty tackle, a kick or a named cause tests armour."),
    "armour.one_tester": _("However many felled a player, one of them tests his armour."),
    "armour.broken": _("Losing an armour test stuns the victim and starts the injury tests."),
    "stun.duration": _("A stun lasts through the next round, unless a break comes sooner."),
    "stun.helpless": _("The stunned cannot act, use skills or keep the ball."),
    "injury.chain": _("One, two or three wins in a row injure lightly, injure seriously or kill."),
    "injury.no_stacking": _(
        "Injuries do not add up, and the injured lie on the pitch for the drive."
    ),
    "injury.casualty": _("Seriously injuring or killing an opponent counts as a casualty."),
    "crowd.beating": _("The crowd makes injury tests on whoever runs off the pitch."),
    "crowd.out": _("Whoever runs off the pitch loses the ball and stays out until the break."),
    "play.in_drive": _("Plays on the pitch happen during a drive."),
    "play.on_sheet": _("A report names only players who are on a sheet."),
    "play.available": _("Nobody takes part who is injured, dead, carded or in the crowd."),
    "play.opponents": _("Tackles, blows and kicks are aimed at the other team."),
    "prone.down": _("Whoever falls loses the ball and stays down for the round, or while stunned."),
    "prone.rises": _("A prone player is up again once a later round's report shows him so."),
    "leap.needs_trait": _("Only a player with leaps on his sheet can leap."),
    "leap.count": _("A player leaps no more often in a round than his sheet allows."),
    "leap.one_action": _("Each repeat of the leap phase allows a player one tackle or one kick."),
    "tackle.who": _("Neither the ball's holder nor one who has leapt this round can tackle."),
    "tackle.outcome": _("One tackler's win is enough to fell the leaper."),
    "brawl.who": _("Having leapt, a player neither strikes nor kicks in that round."),
    "brawl.one_blow": _("A brawl phase allows one blow or kick, or a mass feller's several blows."),
    "brawl.prone_target": _("A player who has to stay down cannot be struck, only kicked."),
    "brawl.one_melee": _("One report is one melee, in which each player shows one hand at a time."),
    "brawl.outcome": _("A player falls when someone who struck him beats his hand."),
    "kick.prone_target": _("A kick needs a prone victim, and leads straight to his armour test."),
    "ball.no_hands": _("Without hands a player cannot hold, pass, catch or score."),
    "ball.holder": _("The last reported holder binds other rules for that round only."),
    "pass.thrower": _("It takes a thrower to pass."),
    "pass.catcher": _("It takes a catcher, of either team, to catch a pass."),
    "ball.out": _("The referees return a ball that goes off the pitch."),
    "mutation.before_tackle": _(
        "A gaze or tentacles need the trait and are only recorded. "
        "In strict play they come before their maker's tackle."
    ),
    "stop.who": _("Only a player who began the round on his feet, and still is, can shout SEIS."),
    "stop.one": _("A player stops one other in a round."),
    "rise.slow": _("A slow player who gets up may not move until the leap phase."),
    "phase.order": _("In strict play, a play goes before those of its round's later phases."),
    "ball.stays": _("In strict play, the holder keeps the ball from round to round."),
    "ball.movement_only": _(
        "In strict play, a ball that comes loose after movement lies "
        "until the next round, unless it is caught."
    ),
    "pass.has_ball": _("In strict play, a known holder is the only one who can pass."),
    "pass.ends_in_play": _(
        "In strict play, a ball that is out is thrown back before the round ends."
    ),
    "prone.stays": _("In strict play, one who is kicked where he lies stays down for the round."),
    "leap.who": _("In strict play, one who tackled or kicked in the leap phase does not leap."),
    "tackle.repeat": _(
        "In strict play, a leaper is tackled only in repeats that he has leaps for."
    ),
    "tackle.landing": _("In strict play, each leap allows a player one tackle at its landing."),
    "brawl.once": _("In strict play, a player is in one brawl in a round."),
    "protest.same_phase": _("In strict play, a protest in a drive comes in the phase of its card."),
    "time.halves": _("A match has two halves of eight rounds, each ended by the referee."),
    "kickoff.starts_drive": _("Every drive begins with a kick-off, and none is taken during one."),
    "kickoff.bad": _("A bad kick-off hands the ball to a player of the receiving team."),
    "goal.end_of_round": _("A goal counts as a round ends, for a fit scorer who is on his feet."),
    "time.break": _("A goal, a stoppage or the end of a half brings a break."),
    "time.overtime": _("A level match goes on until the first goal, for eight rounds at most."),
    "time.finish": _("A match is finished in its closing break, and no play follows."),
    "time.round": _("A report is judged in the half and round that it gives."),
    "time.concede": _("Either side can give up at any moment, and then loses even if it leads."),
    "card.yellow": _("A yellow card keeps a player out until the next break begins."),
    "card.red": _("A red card keeps a player out of the rest of the match."),
    "card.offence": _("An offence gives a card its colour, unless the referee showed the other."),
    "protest.immediate": _(
        "A card can be protested once, in the round or break when it was shown."
    ),
    "loophole.red": _("Beating the referee in a break lifts a red card."),
    "break.yellow_returns": _("Yellow cards end when a break begins."),
    "break.light_recovers": _("Light injuries heal when a break begins."),
    "regeneration.wounds": _("A break heals a regenerating player of anything but death."),
    "break.reset": _(
        "A break ends stuns, gets the prone up, frees the ball and empties the crowd."
    ),
    "break.only": _("Loopholes, treatment, regeneration and raising wait for a break."),
    "break.nothing_to_mend": _("An attempt or a protest needs something that it could mend."),
    "break.one_attempt": _("A player gets one attempt in a break."),
    "treat.outcome": _("Treating a serious injury heals it on a win, and makes it light on a tie."),
    "regeneration.death": _("A regenerating player has one throw to come back from each death."),
    "raise.outcome": _(
        "A won raise brings the living back as zombies and the undead as they were."
    ),
    "raise.form": _("The living are raised as mummies only where the league allows it."),
    "aftermath.carried": _("Death and form last beyond a match, and cards and injuries do not."),
    "raise.between_matches": _("Between matches the dead are raised without a throw."),
    "panel.decree": _("A panel may set a player's state outright."),
}


def reworded_rules(settings: Json) -> Mapping[str, Message]:
    return {}
