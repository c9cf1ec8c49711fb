"""Every rule that a classic match cites, in one sentence. An edition rewords its own."""

from collections.abc import Mapping

from domain.classic.roster import edition_of
from domain.messages import Message, _
from domain.values import Json

RULES = {
    "contest.throws": _("A report gives every roll that its play needs and no other, or a call."),
    "sheet.player": _("A report names only players who are on a sheet."),
    "sheet.available": _("Only a player who is on the pitch takes part in a play."),
    "sheet.change": _("A sheet may gain a player, or have one changed, for this match alone."),
    "sheet.dugout": _(
        "A side's re-rolls, bribes and staff are counted down from what is reported."
    ),
    "panel.decree": _("A panel may set a player's facets at any time."),
    "pitch.grid": _("The pitch is 26 squares by 15, and a square holds one player."),
    "pitch.tackle_zone": _("A player on his feet marks the eight squares around him, at -1 each."),
    "pitch.ball": _("The ball is with whoever was last reported to hold it."),
    "agility.table": _("An Agility roll needs a total of 7 less AG, and never less than 1."),
    "agility.naturals": _("Whatever the total, a 1 on the die fails and a 6 succeeds."),
    "move.allowance": _("A move is up to MA steps, each into a free neighbouring square."),
    "move.stand_up": _("Getting up costs three squares of the move, or none with Jump Up."),
    "move.stand_up_slow": _("With MA under 3 it takes a 4 or more, and failing ends the action."),
    "move.go_for_it": _("Two more squares, three with Sprint, take a 2 or more each, or he falls."),
    "move.dodge": _("Stepping out of a tackle zone takes an Agility roll, or he falls."),
    "pickup.roll": _("Stepping onto the ball takes an Agility roll, and failing is a turnover."),
    "pickup.secure": _("From 2025, once a turn, a player far from any opponent picks up on a 2."),
    "pass.once_per_turn": _("A side has one Pass action in each of its turns."),
    "pass.pick_up_en_route": _("The thrower may collect the ball on the way, and must have it."),
    "pass.has_ball": _("In strict play, a known holder is the only one who passes or hands off."),
    "pass.must_throw": _("The action ends in a throw, unless a turnover or a score comes first."),
    "pass.declare_target": _("The target is named and measured before any die is rolled."),
    "pass.any_target": _("Any square may be the target, but for the thrower's own."),
    "pass.not_into_crowd": _("The target is on the pitch."),
    "pass.range": _("The range ruler gives the band, and nothing beyond it can be thrown."),
    "pass.agility_roll": _("The pass is an Agility roll by the thrower."),
    "pass.ability": _("From 2020 a pass is thrown with PA, and one who has none fumbles it."),
    "pass.natural_six": _("A 6 on the die is accurate at any total."),
    "pass.natural_one": _("A 1 on the die is a fumble at any total."),
    "pass.fumble": _("A total of 1 or less is a fumble: the ball bounces, and it is a turnover."),
    "pass.accurate": _("A total that reaches the thrower's target puts the ball on its square."),
    "pass.inaccurate": _("Any other total scatters the ball from the square it was aimed at."),
    "pass.wildly_inaccurate": _(
        "In 2020 a total of 1 or less sends it D6 squares from the thrower."
    ),
    "pass.fumbles_off": _("In a league without fumbles, what would be one is merely inaccurate."),
    "pass.completion": _("An accurate pass is complete if it rests with the team-mate aimed at."),
    "modifiers.pass": _("A quick pass has +1, a short one 0, a long one -1 and a long bomb -2."),
    "modifiers.catch": _("Catching an accurate pass or a hand-off has +1."),
    "modifiers.intercept": _("An interception has -2."),
    "modifiers.pickup": _("A pick-up has +1."),
    "modifiers.dodge": _("A dodge has +1, and counts the tackle zones on the square entered."),
    "weather.table": _(
        "2D6 give the weather; after a drive in the heat, a 1 costs the next drive."
    ),
    "weather.very_sunny": _("Bright sun gives -1 to pass."),
    "weather.pouring_rain": _("Rain gives -1 to catch, intercept and pick up."),
    "weather.blizzard": _(
        "A blizzard allows only quick and short passes, and gives -1 to go for it."
    ),
    "skill.accurate": _("Accurate gives +1 to pass."),
    "skill.strong_arm": _("Strong Arm gives +1 to any pass but a quick one."),
    "skill.cannoneer": _("From 2020, Cannoneer gives +1 to a long pass or a long bomb."),
    "skill.stunty": _("Stunty gives -1 to pass, and dodges ignore zones unless he has a weapon."),
    "skill.titchy": _("Titchy gives +1 to dodge, and his own zone costs a dodger nothing."),
    "skill.nerves_of_steel": _("Nerves of Steel cancels zones on a pass, catch or interception."),
    "skill.disturbing_presence": _("Each one within three squares gives -1 to throw or to catch."),
    "skill.extra_arms": _("Extra Arms gives +1 to catch, intercept and pick up."),
    "skill.very_long_legs": _("Very Long Legs gives +1 to intercept, and rules out Safe Throw."),
    "skill.big_hand": _("Big Hand cancels tackle zones and rain on a pick-up."),
    "skill.two_heads": _("Two Heads gives +1 to dodge."),
    "skill.prehensile_tail": _("Each Prehensile Tail gives -1 to a dodge away from it."),
    "skill.diving_tackle": _("A Diving Tackle gives -2 to a dodge away from it."),
    "skill.safe_throw": _("Safe Throw may undo an interception, and saves any fumble but a 1."),
    "skill.hail_mary_pass": _(
        "A Hail Mary goes anywhere, is never intercepted and never accurate."
    ),
    "skill.diving_catch": _(
        "Diving Catch gives +1 to a pass on target, and reaches the next square."
    ),
    "skill.no_hands": _("A player with No Hands never has the ball, and rolls no die for it."),
    "skill.dump_off": _(
        "Dump-Off throws in the opponents' turn, as no action and with no turnover."
    ),
    "skill.block": _("Block keeps its owner standing on a Both Down."),
    "skill.dodge": _("Dodge turns a Stumble into a push."),
    "skill.tackle": _("A blocker's Tackle cancels his target's Dodge."),
    "skill.wrestle": _("On a Both Down, Wrestle may lay both prone, with no armour rolls."),
    "skill.decay": _("From 2020, Decay adds 1 to the casualty roll."),
    "reroll.once": _("A roll is re-rolled once at most, and the second die stands."),
    "reroll.team": _(
        "A side has one team re-roll in its own turn; a Loner needs a 4 or more for it."
    ),
    "reroll.skill": _(
        "A skill re-rolls its own failed roll; Dodge and Sure Feet do so once a turn."
    ),
    "intercept.who": _("One opponent who has a tackle zone and hands may try to intercept."),
    "intercept.geometry": _("He stands between the ends of the pass, and partly under the ruler."),
    "intercept.roll": _("He rolls before the pass does, and success takes the ball and the turn."),
    "intercept.deflection": _("In 2020 a deflected pass is intercepted if caught, or it scatters."),
    "scatter.separate_rolls": _("An inaccurate pass moves one square three times over."),
    "scatter.back_on_target": _(
        "A pass that scatters back to its target is inaccurate all the same."
    ),
    "scatter.final_square_only": _("Only the player on whom the ball comes down may catch it."),
    "scatter.out_of_bounds": _("Scatter ends as soon as the ball is off the pitch."),
    "catch.roll": _("A player with a tackle zone must try for a ball that comes to his square."),
    "catch.hand_off": _(
        "Once a turn the ball may be handed to a neighbour, who rolls to catch it."
    ),
    "bounce.one_square": _(
        "A ball that nobody takes bounces a square, and rests if that is empty."
    ),
    "throw_in.direction": _("A D6 picks one of three directions away from the edge."),
    "throw_in.distance": _("The ball goes 2D6 squares, of which the one at the edge is the first."),
    "turnover.list": _("After a turnover the side does nothing more in that turn."),
    "turnover.ball_at_rest": _(
        "A thrown ball is a turnover unless it rests in a team-mate's hands."
    ),
    "block.action": _("In his side's turn, a player on his feet may block an opponent on his."),
    "block.dice": _("Equals roll one die; the stronger picks from two, or three if over double."),
    "block.faces": _("Player Down fells the blocker, Both Down both, a Stumble or POW the target."),
    "armour.roll": _("Armour breaks when 2D6 and their modifiers are above AV."),
    "armour.mighty_blow": _(
        "In a block, Mighty Blow adds 1 to armour if that helps, else to injury."
    ),
    "armour.claw": _("In a block, Claw breaks any armour on a total of 8."),
    "armour.weapons": _(
        "A chainsaw adds 3 to armour, its wielder's too; a stab takes only Stakes."
    ),
    "injury.table": _("Up to 7 stuns, 8 or 9 knocks out, 10 is a casualty; each niggle adds 1."),
    "injury.stunty": _("A Stunty player is knocked out by a 7, and badly hurt by a 9."),
    "injury.thick_skull": _("A Thick Skull is only stunned by an 8."),
    "injury.crowd_push": _("The crowd rolls no armour, and a stun there means the reserves."),
    "injury.ko_recovery": _(
        "Between drives a 4 or more ends a knock-out; two babes may add 1 each."
    ),
    "casualty.table": _("A D68 says whether a casualty is badly hurt, seriously injured or dead."),
    "casualty.lasting": _(
        "51 to 58 last for good, but no characteristic loses over 2 or goes to 0."
    ),
    "casualty.apothecary": _(
        "An apothecary, once, makes a knock-out a stun or re-rolls a casualty."
    ),
    "casualty.regeneration": _("A 4 or more wipes a casualty, and only an Igor re-rolls it."),
    "casualty.raise_dead": _("Once a match, a dead opponent of the right build rises as a Zombie."),
    "foul.action": _(
        "Once a turn an opponent who is down may be fouled, with assists on the armour."
    ),
    "foul.dirty_player": _(
        "In a foul, Dirty Player adds 1 to armour if that helps, else to injury."
    ),
    "foul.sent_off": _("A double on the armour or injury dice sends the fouler off: a turnover."),
    "foul.secret_weapon": _("A Secret Weapon who took part in a drive is sent off after it."),
    "foul.bribe": _("A bribe undoes a sending-off on a 2 or more."),
    "foul.argue_the_call": _("Where allowed, arguing gets the reserves on a 6 and a ban on a 1."),
    "match.turns": _("The sides alternate for eight turns a half, and the receivers go first."),
    "match.touchdown": _("A touchdown ends the drive, and the scorers kick off next."),
    "match.overtime": _(
        "Where agreed, a level match goes on until a touchdown or eight more turns."
    ),
    "match.no_players": _("If a side has nobody to set up, two turns pass and the other scores."),
    "match.shoot_out": _("After a level overtime, the higher D6 plus unused re-rolls wins."),
    "match.concession": _("A side that concedes with players to field gives up its MVP award."),
    "spp.awards": _(
        "A completion earns 1, an interception or casualty 2, a touchdown 3, an MVP 5."
    ),
    "spp.awarded_touchdown": _(
        "A coach gives out the points for the touchdowns that he is awarded."
    ),
    "spp.casualty": _("Only an opponent's casualty in a block is credited, even if it is healed."),
    "spp.mvp": _("Each side has one MVP award, whose points are lost on a hired player."),
}


def reworded_rules(settings: Json) -> Mapping[str, Message]:
    return edition_of(settings).rules
