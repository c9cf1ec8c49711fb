# Written by freeze.py, in the notation of shapes.py.
shapes:
  LiveKickoff: &LiveKickoff {id: string, type: "'kickoff'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away'", 'result?="good"': "'good' | 'low' | 'close' | 'out' | null", 'ball_to?': string | null}
  EndRound: &EndRound {id: string, type: "'end_round'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'goal?': string | null, 'stoppage?=false': boolean | null}
  Leap: &Leap {id: string, type: "'leap'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string}
  Mutation: &Mutation {id: string, type: "'mutation'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, target: string, mutation: string}
  HarmEntry: &HarmEntry {victim: string, 'armour?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'injury?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'called?': "'unhurt' | 'stunned' | 'lightly_injured' | 'seriously_injured' | 'dead' | null", 'by?': string | null}
  Tackle: &Tackle {id: string, type: "'tackle'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, leaper: string, tacklers: {'[]': string}, 'throws?': [{'[]': {'*': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'harm?': [{'[]': *HarmEntry}, 'null'], 'repeat?=1': integer | null, 'landing?=false': boolean | null, 'called?': "'tackled' | 'evaded' | null"}
  Blow: &Blow {by: string, target: string}
  Brawl: &Brawl {id: string, type: "'brawl'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, blows: {'[]': *Blow}, 'throws?': [{'[]': {'*': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'harm?': [{'[]': *HarmEntry}, 'null'], 'called?': [{'[]': string}, 'null']}
  Kick: &Kick {id: string, type: "'kick'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, victim: string, 'armour?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'injury?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'called?': "'unhurt' | 'stunned' | 'lightly_injured' | 'seriously_injured' | 'dead' | null", by: string, 'phase?="brawl"': "'brawl' | 'leap' | null", 'repeat?=1': integer | null}
  ArmourTest: &ArmourTest {id: string, type: "'armour_test'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, victim: string, 'armour?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'injury?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'called?': "'unhurt' | 'stunned' | 'lightly_injured' | 'seriously_injured' | 'dead' | null", 'by?': string | null, 'cause?': string | null}
  Crowd: &Crowd {id: string, type: "'crowd'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'injury?': [{'[]': {'0': "'rock' | 'paper' | 'scissors'", '1': "'rock' | 'paper' | 'scissors'"}}, 'null'], 'called?': "'unhurt' | 'stunned' | 'lightly_injured' | 'seriously_injured' | 'dead' | null"}
  Fall: &Fall {id: string, type: "'fall'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string}
  StandUp: &StandUp {id: string, type: "'stand_up'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string}
  LiveBall: &LiveBall {id: string, type: "'ball'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'player?': string | null}
  LivePass: &LivePass {id: string, type: "'pass'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, thrower: string, result: "'caught' | 'loose' | 'out'", 'catcher?': string | null}
  Card: &Card {id: string, type: "'card'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, colour: "'yellow' | 'red'", 'reason?': string | null}
  Protest: &Protest {id: string, type: "'protest'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'hands?': [{'[]': "'rock' | 'paper' | 'scissors'"}, 'null'], 'called?': "'won' | 'tied' | 'lost' | null"}
  Loophole: &Loophole {id: string, type: "'loophole'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'hands?': [{'[]': "'rock' | 'paper' | 'scissors'"}, 'null'], 'called?': "'won' | 'tied' | 'lost' | null"}
  Treat: &Treat {id: string, type: "'treat'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'hands?': [{'[]': "'rock' | 'paper' | 'scissors'"}, 'null'], 'called?': "'won' | 'tied' | 'lost' | null"}
  LiveRegenerate: &LiveRegenerate {id: string, type: "'regenerate'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'hands?': [{'[]': "'rock' | 'paper' | 'scissors'"}, 'null'], 'called?': "'won' | 'tied' | 'lost' | null"}
  LiveRaise: &LiveRaise {id: string, type: "'raise'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'hands?': [{'[]': "'rock' | 'paper' | 'scissors'"}, 'null'], 'called?': "'won' | 'tied' | 'lost' | null", 'as?': "'zombie' | 'mummy' | 'vampire' | null"}
  LiveSheetChange: &LiveSheetChange {id: string, type: "'sheet'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'number?': integer | null, 'name?': string | null, 'traits?': [{'[]': string}, 'null'], 'strength?': integer | null, 'leaps?': integer | null, 'form?': "'living' | 'zombie' | 'mummy' | 'vampire' | null"}
  LiveDecree: &LiveDecree {id: string, type: "'decree'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, reason: string, 'health?': "'healthy' | 'lightly_injured' | 'seriously_injured' | 'dead' | null", 'form?': "'living' | 'zombie' | 'mummy' | 'vampire' | null", 'card?': "'yellow' | 'red' | null", 'stunned?': boolean | null, 'prone?': boolean | null, 'in_crowd?': boolean | null}
  Note: &Note {id: string, type: "'note'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, text: string}
  Finish: &Finish {id: string, type: "'finish'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'winner?': "'home' | 'away' | null"}
  Concede: &Concede {id: string, type: "'concede'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away'"}
  ScoreInput: &ScoreInput {home: integer, away: integer}
  Result: &Result {id: string, type: "'result'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, score: *ScoreInput, 'casualties?': *ScoreInput, 'winner?': "'home' | 'away' | null"}
  Forfeit: &Forfeit {id: string, type: "'forfeit'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away' | 'both'"}
  Award: &Award {id: string, type: "'award'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, score: *ScoreInput, reason: string}
  Annul: &Annul {id: string, type: "'annul'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, reason: string}
  LiveReport: &LiveReport [*LiveKickoff, *EndRound, *Leap, *Mutation, *Tackle, *Brawl, *Kick, *ArmourTest, *Crowd, *Fall, *StandUp, *LiveBall, *LivePass, *Card, *Protest, *Loophole, *Treat, *LiveRegenerate, *LiveRaise, *LiveSheetChange, *LiveDecree, *Note, *Finish, *Concede, *Result, *Forfeit, *Award, *Annul]
  ClassicKickoff: &ClassicKickoff {id: string, type: "'kickoff'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away'", 'lineup?': [{'[]': string}, 'null'], 'ball_to?': string | null}
  EndTurn: &EndTurn {id: string, type: "'end_turn'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'out_of_time?=false': boolean}
  Markers: &Markers {home: integer, away: integer}
  SetTurn: &SetTurn {id: string, type: "'set_turn'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away'", turns: *Markers, reason: string}
  Touchdown: &Touchdown {id: string, type: "'touchdown'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string}
  WeatherRoll: &WeatherRoll {id: string, type: "'weather'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'dice?': [{'0': integer, '1': integer}, 'null'], 'called?': "'sweltering_heat' | 'very_sunny' | 'nice' | 'pouring_rain' | 'blizzard' | null"}
  Posture: &Posture {id: string, type: "'stand_up' | 'fall'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string}
  TeamReroll: &TeamReroll {id: string, type: "'reroll'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string}
  NoPlayers: &NoPlayers {id: string, type: "'no_players'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, team: "'home' | 'away' | 'both'"}
  ShootOut: &ShootOut {id: string, type: "'shoot_out'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'home?': integer | null, 'away?': integer | null, 'called?': "'home' | 'away' | null"}
  Mvp: &Mvp {id: string, type: "'mvp'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string, 'conceded?=false': boolean}
  Reroll: &Reroll {source: "'team' | 'skill' | 'other'", 'd6?': integer | null, 'loner?': integer | null}
  Roll: &Roll {'d6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'called?': "'success' | 'failure' | null"}
  Dodge: &Dodge {'d6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'called?': "'success' | 'failure' | null", 'prehensile_tails?': integer | null, 'diving_tackle?=false': boolean}
  StepInput: &StepInput {to: {'0': integer, '1': integer}, 'go_for_it?': [*Roll, 'null'], 'dodge?': [*Dodge, 'null'], 'pick_up?': [*Roll, 'null']}
  Harm: &Harm {'armour?': [{'0': integer, '1': integer}, 'null'], 'injury?': [{'0': integer, '1': integer}, 'null'], 'casualty?': [{'0': integer, '1': integer}, 'null'], 'decay?': [{'0': integer, '1': integer}, 'null'], 'called?': "'unhurt' | 'stunned' | 'knocked_out' | 'badly_hurt' | 'seriously_injured' | 'dead' | null", 'wound?': "'broken_ribs' | 'groin_strain' | 'gouged_eye' | 'broken_jaw' | 'fractured_arm' | 'fractured_leg' | 'smashed_hand' | 'pinched_nerve' | 'damaged_back' | 'smashed_knee' | 'smashed_hip' | 'smashed_ankle' | 'serious_concussion' | 'fractured_skull' | 'broken_neck' | 'smashed_collar_bone' | null"}
  CatchRoll: &CatchRoll {'d6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'called?': "'success' | 'failure' | null", 'player?': string | null, 'diving?=false': boolean}
  ThrowIn: &ThrowIn {direction: integer, distance: {'0': integer, '1': integer}}
  Interception: &Interception {'d6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'called?': "'success' | 'failure' | null", player: string, 'safe_throw?': [*Roll, 'null']}
  ClassicPass: &ClassicPass {id: string, type: "'pass'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", thrower: string, 'receiver?': string | null, 'from?': [{'0': integer, '1': integer}, 'null'], 'to?': [{'0': integer, '1': integer}, 'null'], 'squares?': {'*': {'0': integer, '1': integer}}, 'down?': [{'[]': string}, 'null'], 'distracted?': {'[]': string}, 'ball?': [{'0': integer, '1': integer}, 'null'], 'stand_up?': [*Roll, 'null'], 'steps?': {'[]': *StepInput}, 'harm?': [*Harm, 'null'], 'catches?': {'[]': *CatchRoll}, 'bounces?': {'[]': "'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW'"}, 'throw_ins?': {'[]': *ThrowIn}, 'held_by?': string | null, 'd6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'range?': "'quick' | 'short' | 'long' | 'long_bomb' | null", 'hail_mary?=false': boolean, 'dump_off?=false': boolean, 'interception?': [*Interception, 'null'], 'scatter?': {'[]': "'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW'"}, 'called?': "'accurate' | 'inaccurate' | 'fumble' | 'kept' | null", 'completion?': boolean | null}
  HandOff: &HandOff {id: string, type: "'hand_off'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", thrower: string, receiver: string, 'from?': [{'0': integer, '1': integer}, 'null'], 'to?': [{'0': integer, '1': integer}, 'null'], 'squares?': {'*': {'0': integer, '1': integer}}, 'down?': [{'[]': string}, 'null'], 'distracted?': {'[]': string}, 'ball?': [{'0': integer, '1': integer}, 'null'], 'stand_up?': [*Roll, 'null'], 'steps?': {'[]': *StepInput}, 'harm?': [*Harm, 'null'], 'catches?': {'[]': *CatchRoll}, 'bounces?': {'[]': "'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW'"}, 'throw_ins?': {'[]': *ThrowIn}, 'held_by?': string | null}
  LooseBallRoll: &LooseBallRoll {id: string, type: "'pick_up' | 'catch'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'd6?': integer | null, 'reroll?': [*Reroll, 'null'], 'tackle_zones?': integer | null, 'disturbing_presences?': integer | null, 'called?': "'success' | 'failure' | null", player: string}
  ClassicBall: &ClassicBall {id: string, type: "'ball'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string | null}
  Injury: &Injury {id: string, type: "'injury'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'armour?': [{'0': integer, '1': integer}, 'null'], 'injury?': [{'0': integer, '1': integer}, 'null'], 'casualty?': [{'0': integer, '1': integer}, 'null'], 'decay?': [{'0': integer, '1': integer}, 'null'], 'called?': "'unhurt' | 'stunned' | 'knocked_out' | 'badly_hurt' | 'seriously_injured' | 'dead' | null", 'wound?': "'broken_ribs' | 'groin_strain' | 'gouged_eye' | 'broken_jaw' | 'fractured_arm' | 'fractured_leg' | 'smashed_hand' | 'pinched_nerve' | 'damaged_back' | 'smashed_knee' | 'smashed_hip' | 'smashed_ankle' | 'serious_concussion' | 'fractured_skull' | 'broken_neck' | 'smashed_collar_bone' | null", victim: string, 'by?': string | null, 'cause?="block"': "'block' | 'fall' | 'crowd' | 'stab' | 'chainsaw' | 'bomb' | 'landing' | 'kickoff' | 'other'", 'stakes?=false': boolean}
  Foul: &Foul {id: string, type: "'foul'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'bribes?': {'[]': integer}, 'argue?': integer | null, 'armour?': [{'0': integer, '1': integer}, 'null'], 'injury?': [{'0': integer, '1': integer}, 'null'], 'casualty?': [{'0': integer, '1': integer}, 'null'], 'decay?': [{'0': integer, '1': integer}, 'null'], 'called?': "'unhurt' | 'stunned' | 'knocked_out' | 'badly_hurt' | 'seriously_injured' | 'dead' | null", 'wound?': "'broken_ribs' | 'groin_strain' | 'gouged_eye' | 'broken_jaw' | 'fractured_arm' | 'fractured_leg' | 'smashed_hand' | 'pinched_nerve' | 'damaged_back' | 'smashed_knee' | 'smashed_hip' | 'smashed_ankle' | 'serious_concussion' | 'fractured_skull' | 'broken_neck' | 'smashed_collar_bone' | null", by: string, victim: string, 'assists?=0': integer, 'defending_assists?=0': integer, 'verdict?': "'stays' | 'reserves' | 'sent_off' | null"}
  SendOff: &SendOff {id: string, type: "'send_off'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", 'bribes?': {'[]': integer}, 'argue?': integer | null, player: string, 'cause?="secret_weapon"': "'secret_weapon' | 'other'", 'called?': "'stays' | 'reserves' | 'sent_off' | null"}
  Apothecary: &Apothecary {id: string, type: "'apothecary'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string, 'casualty?': [{'0': integer, '1': integer}, 'null'], 'keeps?': "'first' | 'second' | null", 'called?': "'stunned' | 'reserves' | 'seriously_injured' | 'dead' | null", 'wound?': "'broken_ribs' | 'groin_strain' | 'gouged_eye' | 'broken_jaw' | 'fractured_arm' | 'fractured_leg' | 'smashed_hand' | 'pinched_nerve' | 'damaged_back' | 'smashed_knee' | 'smashed_hip' | 'smashed_ankle' | 'serious_concussion' | 'fractured_skull' | 'broken_neck' | 'smashed_collar_bone' | null"}
  ClassicRegenerate: &ClassicRegenerate {id: string, type: "'regenerate'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string, 'd6?': integer | null, 'igor?=false': boolean, 'called?': "'success' | 'failure' | null"}
  ClassicPlayer: &ClassicPlayer {number: integer, name: string, ma: integer, st: integer, ag: integer, av: integer, 'skills?': {'[]': string}, 'niggling_injuries?=0': integer, 'hired?': "'star' | 'mercenary' | null"}
  ClassicRaise: &ClassicRaise {id: string, type: "'raise'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", player: string, 'as?': [*ClassicPlayer, 'null']}
  BreakRoll: &BreakRoll {id: string, type: "'recovery' | 'heat'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'd6?': integer | null, 'called?': "'success' | 'failure' | null"}
  Dugout: &Dugout {id: string, type: "'dugout'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, 'turn?': "'home' | 'away' | null", team: "'home' | 'away'", 'rerolls?': integer | null, 'rerolls_left?': integer | null, 'apothecaries?': integer | null, 'igors?': integer | null, 'necromancers?': integer | null, 'bribes?': integer | null, 'babes?': integer | null}
  ClassicSheetChange: &ClassicSheetChange {id: string, type: "'sheet'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, 'name?': string | null, 'ma?': integer | null, 'st?': integer | null, 'ag?': integer | null, 'av?': integer | null, 'skills?': [{'[]': string}, 'null'], 'niggling_injuries?': integer | null, 'hired?': "'star' | 'mercenary' | null"}
  ClassicDecree: &ClassicDecree {id: string, type: "'decree'", 'half?': integer | null, 'round?': integer | null, 'at?': string | null, 'override?': string | null, player: string, reason: string, 'health?': "'healthy' | 'lightly_injured' | 'seriously_injured' | 'dead' | null", 'wound?': "'broken_ribs' | 'groin_strain' | 'gouged_eye' | 'broken_jaw' | 'fractured_arm' | 'fractured_leg' | 'smashed_hand' | 'pinched_nerve' | 'damaged_back' | 'smashed_knee' | 'smashed_hip' | 'smashed_ankle' | 'serious_concussion' | 'fractured_skull' | 'broken_neck' | 'smashed_collar_bone' | null", 'form?': "'living' | 'zombie' | null", 'card?': "'red' | null", 'stunned?': boolean | null, 'prone?': boolean | null}
  ClassicReport: &ClassicReport [*ClassicKickoff, *EndTurn, *SetTurn, *Touchdown, *WeatherRoll, *Posture, *TeamReroll, *NoPlayers, *ShootOut, *Mvp, *ClassicPass, *HandOff, *LooseBallRoll, *ClassicBall, *Injury, *Foul, *SendOff, *Apothecary, *ClassicRegenerate, *ClassicRaise, *BreakRoll, *Dugout, *ClassicSheetChange, *ClassicDecree, *Note, *Finish, *Concede, *Result, *Forfeit, *Award, *Annul]
  Report: &Report [*LiveReport, *ClassicReport]
  Mark: &Mark {op: "'strike' | 'keep' | 'restore'", report: string}
  Replace: &Replace {with: *Report, op: "'replace'", report: string}
  Insert: &Insert {with: *Report, op: "'insert'", after: string | null}
  Correction: &Correction {id: string, reason: string, 'rule?': string | null, changes: {'[]': [*Mark, *Replace, *Insert]}}
  NewDispute: &NewDispute {id: string, reports: {'[]': string}, reason: string}
  WhatIf: &WhatIf {changes: {'[]': [*Mark, *Replace, *Insert]}}
  Ruling: &Ruling {id: string, verdict: "'upheld' | 'dismissed'", reason: string, 'rule?': string | null, 'changes?': {'[]': [*Mark, *Replace, *Insert]}}
  LiveSettings: &LiveSettings {'rounds_per_half?=8': integer, 'overtime?="sudden_death"': "'sudden_death' | 'until_goal' | 'none'", 'crowd_traits?': {'[]': string}, 'break_attempts?="per_player"': "'per_player' | 'per_kind'", 'raise_forms?': {'[]': "'zombie' | 'mummy'"}, 'serious_injury_misses_next_match?=false': boolean}
  ClassicSettings: &ClassicSettings {'fumbles?=true': boolean, 'argue_the_call?=false': boolean, 'overtime?=false': boolean}
  ScoringInput: &ScoringInput {'win?=3': integer, 'draw?=1': integer, 'loss?=0': integer, 'per_score?=0': integer, 'per_casualty?=0': integer, 'narrow_loss?=0': integer, 'narrow_margin?=1': integer, 'concession?': integer | null, 'forfeit?': integer | null, 'tie_breaks?': {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}}
  NewLeague: &NewLeague {id: string, name: string, ruleset: "'live' | 'classic'", 'settings?': [*LiveSettings, *ClassicSettings], 'scoring?': *ScoringInput}
  ScoringChange: &ScoringChange {'win?': integer, 'draw?': integer, 'loss?': integer, 'per_score?': integer, 'per_casualty?': integer, 'narrow_loss?': integer, 'narrow_margin?': integer, 'concession?': integer | null, 'forfeit?': integer | null, 'tie_breaks?': {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}}
  LeagueAmendment: &LeagueAmendment {id: string, reason: string, 'name?': string | null, 'settings?': [*LiveSettings, *ClassicSettings], 'scoring?': *ScoringChange}
  LivePlayer: &LivePlayer {number: integer, name: string, 'traits?': {'[]': string}, 'strength?=0': integer, 'leaps?=0': integer, 'form?="living"': "'living' | 'zombie' | 'mummy' | 'vampire'"}
  NewTeam: &NewTeam {id: string, name: string, 'players?': {'[]': [*LivePlayer, *ClassicPlayer]}}
  PlayerChange1: &PlayerChange1 {number: integer, 'name?': string, 'traits?': {'[]': string}, 'strength?': integer, 'leaps?': integer, 'form?': "'living' | 'zombie' | 'mummy' | 'vampire'"}
  PlayerChange2: &PlayerChange2 {number: integer, 'name?': string, 'ma?': integer, 'st?': integer, 'ag?': integer, 'av?': integer, 'skills?': {'[]': string}, 'niggling_injuries?': integer, 'hired?': "'star' | 'mercenary' | null"}
  TeamAmendment: &TeamAmendment {id: string, reason: string, 'name?': string | null, 'players?': {'[]': [*PlayerChange1, *PlayerChange2]}, 'hires?': {'[]': [*LivePlayer, *ClassicPlayer]}, 'departures?': {'[]': integer}}
  RaiseRequest: &RaiseRequest {id: string, number: integer, 'as?': string | null}
  NewMatch: &NewMatch {id: string, home: string, away: string, 'league_round?': integer | null, 'group?': string | null, 'playoff?=false': boolean, 'settings?': [*LiveSettings, *ClassicSettings]}
  RoundRobin: &RoundRobin {id: string, type: "'round_robin'", 'teams?': [{'[]': string}, 'null'], 'double?=false': boolean, 'groups?=1': integer, 'first_round?': integer | null}
  Swiss: &Swiss {id: string, type: "'swiss'", 'teams?': [{'[]': string}, 'null'], 'bye_points?': integer | null}
  Knockout: &Knockout {id: string, type: "'knockout'", 'size?': integer | null, 'teams?': [{'[]': string}, 'null']}
  NextTies: &NextTies {id: string, type: "'next_ties'", bracket: string}
  CoinToss: &CoinToss {id: string, order: {'[]': string}}
  NewAdjustment: &NewAdjustment {id: string, team: string, points: integer, reason: string, 'league_round?': integer | null}
  NewWithdrawal: &NewWithdrawal {id: string, team: string, matches: "'expunge' | 'forfeit' | 'reinstate'", reason: string}
  NewToken: &NewToken {role: "'commissioner' | 'referee' | 'panel'", 'name?': string | null}
  PassQuestion: &PassQuestion {ag: integer, from: {'0': integer, '1': integer}, to: {'0': integer, '1': integer}, 'weather?="nice"': "'sweltering_heat' | 'very_sunny' | 'nice' | 'pouring_rain' | 'blizzard'", 'skills?': {'[]': string}, 'tackle_zones?=0': integer, 'disturbing_presences?=0': integer, 'd6?': integer | null, 'hail_mary?=false': boolean, 'fumbles?=true': boolean}
  EventDocument: &EventDocument {seq: integer, type: string, hash: string, report: string | null, rule: string | null, recorded_at: string, last: boolean}
  AnswerDocument: &AnswerDocument {version: integer, hash: string, events: {'[]': *EventDocument}}
  ProblemDocument: &ProblemDocument {type: string, title: string, status: integer, detail: string}
  EventDocumentPage: &EventDocumentPage {events: {'[]': *EventDocument}, next: integer}
  ListedDispute: &ListedDispute {id: string, match: string, reports: {'[]': string}, reason: string, actor: string, recorded_at: string, open: boolean, verdict: "'upheld' | 'dismissed' | null", ruling_reason: string | null}
  ListedDisputePage: &ListedDisputePage {disputes: {'[]': *ListedDispute}, next: integer}
  Score: &Score {home: integer, away: integer}
  Step: &Step {id: string, type: string, stage: "'scheduled' | 'drive' | 'break' | 'finished'", half: integer, round: integer, counts: boolean, kept: boolean, actor: string, body: object, events: {'[]': object}, score: *Score, diff: object, changes: {'[]': string}, statuses: {'*': string}}
  StepPage: &StepPage {steps: {'[]': *Step}, next: integer}
  PlayerView: &PlayerView {name: string, status: string, health: string, form: string, card: string | null, stunned: boolean, prone: boolean, available: boolean}
  MatchState: &MatchState {id: string, home: string, away: string, league_round: integer | null, group: string | null, playoff: boolean, version: integer, disputed: boolean, stage: "'scheduled' | 'drive' | 'break' | 'finished'", half: integer, round: integer, score: *Score, played_score: *Score, casualties: *Score, winner: "'home' | 'away' | null", ended_by: string | null, gave_up: {'[]': "'home' | 'away'"}, awarded: boolean, annulled: boolean, ball: string | null, players: {'*': *PlayerView}, ruleset: "'live' | 'classic'"}
  Conflict: &Conflict {report: string, rule: string, detail: string, keepable: boolean}
  WhatIfAnswer: &WhatIfAnswer {version: integer, state: *MatchState, diff: object, conflicts: {'[]': *Conflict}, steps: {'[]': *Step}}
  ListedLeague: &ListedLeague {id: string, name: string, ruleset: "'live' | 'classic'"}
  ListedLeaguePage: &ListedLeaguePage {leagues: {'[]': *ListedLeague}, next: integer}
  ListedTeam: &ListedTeam {id: string, name: string}
  ListedTeamPage: &ListedTeamPage {teams: {'[]': *ListedTeam}, next: integer}
  ListedMatch: &ListedMatch {id: string, home: string, away: string, league_round: integer | null, group: string | null, playoff: boolean, version: integer, disputed: boolean, stage: "'scheduled' | 'drive' | 'break' | 'finished'", half: integer, round: integer, score: *Score, casualties: *Score, winner: "'home' | 'away' | null", ended_by: string | null, gave_up: {'[]': "'home' | 'away'"}, awarded: boolean, annulled: boolean}
  ListedMatchPage: &ListedMatchPage {matches: {'[]': *ListedMatch}, next: integer}
  Imported: &Imported {rows: integer, 'teams_entered?=0': integer, 'teams_amended?=0': integer, 'matches_scheduled?=0': integer, 'results_entered?=0': integer}
  IssuedToken: &IssuedToken {role: "'commissioner' | 'referee' | 'panel'", 'league?': string | null, 'name?': string | null, id: string, created_at: string, 'revoked_at?': string | null, secret: string}
  Token: &Token {role: "'commissioner' | 'referee' | 'panel'", 'league?': string | null, 'name?': string | null, id: string, created_at: string, 'revoked_at?': string | null}
  TokenList: &TokenList {tokens: {'[]': *Token}}
  ListedReport: &ListedReport {id: string, type: string, stage: "'scheduled' | 'drive' | 'break' | 'finished'", half: integer, round: integer, counts: boolean, kept: boolean, actor: string, body: object, events: {'[]': object}}
  ListedReportPage: &ListedReportPage {reports: {'[]': *ListedReport}, next: integer}
  Timeline: &Timeline {steps: {'[]': *Step}}
  PlayerRow: &PlayerRow {team: string, number: integer, career: integer, name: string, appearances: integer, scores: integer, casualties: integer, kills: integer, completions: integer, interceptions: integer, yellow_cards: integer, red_cards: integer, cards: integer, mvps: integer, star_player_points: integer, deaths: integer, rock: integer, paper: integer, scissors: integer, 'match?': string | null, 'side?': "'home' | 'away' | null"}
  MatchSummary: &MatchSummary {id: string, home: string, away: string, league_round: integer | null, group: string | null, playoff: boolean, version: integer, disputed: boolean, stage: "'scheduled' | 'drive' | 'break' | 'finished'", half: integer, round: integer, score: *Score, casualties: *Score, winner: "'home' | 'away' | null", ended_by: string | null, gave_up: {'[]': "'home' | 'away'"}, awarded: boolean, annulled: boolean, players: {'[]': *PlayerRow}}
  Scoring: &Scoring {'win?=3': integer, 'draw?=1': integer, 'loss?=0': integer, 'per_score?=0': integer, 'per_casualty?=0': integer, 'narrow_loss?=0': integer, 'narrow_margin?=1': integer, 'concession?': integer | null, 'forfeit?': integer | null, 'tie_breaks?': {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}}
  LeagueView: &LeagueView {id: string, name: string, ruleset: "'live' | 'classic'", settings: object, scoring: *Scoring, withdrawn: {'*': "'expunge' | 'forfeit'"}}
  RosterLine: &RosterLine {number: integer, name: string, career: integer, health: "'healthy' | 'seriously_injured' | 'dead'", 'form?="living"': string, available: boolean, injuries: {'[]': string}, left: boolean}
  TeamView: &TeamView {id: string, name: string, players: {'[]': *RosterLine}, former_players: {'[]': *RosterLine}}
  CareerView: &CareerView {player: *RosterLine, total: *PlayerRow, matches: {'[]': *PlayerRow}}
  HeadToHead: &HeadToHead {team: string, opponent: string, played: integer, won: integer, drawn: integer, lost: integer, score_for: integer, score_against: integer, casualties_for: integer, casualties_against: integer, matches: {'[]': string}}
  HeadToHeads: &HeadToHeads {rows: {'[]': *HeadToHead}}
  StandingsRow: &StandingsRow {rank: integer, team: string, played: integer, won: integer, drawn: integer, lost: integer, points: integer, score_for: integer, score_against: integer, casualties_for: integer, casualties_against: integer, separated_by: "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss' | null", provisional: boolean, adjustment: integer, conceded: integer, forfeited: integer, withdrawn: boolean, tie_breaks: {'*': integer}, name: string}
  Standings: &Standings {tie_breaks: {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}, groups: {'[]': string}, rows: {'[]': *StandingsRow}}
  RankHistory: &RankHistory {rounds: {'*': {'*': integer}}}
  BracketTie: &BracketTie {stage: integer, slot: integer, home: string | null, away: string | null, winner: string | null, bye: boolean, match: string | null, score: [{'0': integer, '1': integer}, 'null']}
  BracketView: &BracketView {id: string, seeds: {'[]': string}, stages: {'[]': {'[]': *BracketTie}}}
  Brackets: &Brackets {brackets: {'[]': *BracketView}}
  PlayerRowPage: &PlayerRowPage {rows: {'[]': *PlayerRow}, next: integer}
  Identity: &Identity {team: string, number: integer, career: integer, name: string}
  Grave: &Grave {team: string, number: integer, career: integer, name: string, match: string, half: integer, round: integer, cause: string, killer: [*Identity, 'null'], afterwards: string | null, when: "'in_the_match' | 'later' | null"}
  GravePage: &GravePage {graves: {'[]': *Grave}, next: integer}
  AuditEntry: &AuditEntry {seq: integer, kind: string, 'match?': string | null, report: string | null, actor: string, role: "'commissioner' | 'referee' | 'panel'", 'rule?': string | null, 'reason?': string | null, 'superseded?=false': boolean, sentence: string, position: integer, recorded_at: string}
  AuditEntryPage: &AuditEntryPage {entries: {'[]': *AuditEntry}, next: integer}
  FeedDocument: &FeedDocument {seq: integer, type: string, hash: string, report: string | null, rule: string | null, recorded_at: string, last: boolean, position: integer, stream: string, league: string, match: string | null}
  FeedDocumentPage: &FeedDocumentPage {events: {'[]': *FeedDocument}, next: integer}
  Head: &Head {position: integer}
  RulesetView: &RulesetView {rules: {'*': string}, player: object, settings: object}
  PassAnswer: &PassAnswer {range: "'quick' | 'short' | 'long' | 'long_bomb' | null", target: integer | null, modifiers: {'*': integer}, odds: {'*': number}, 'outcome?': "'accurate' | 'inaccurate' | 'fumble' | 'kept' | null", 'rule?': string | null}
  RangeRuler: &RangeRuler {ranges: {'[]': {'[]': string | null}}}
  Health: &Health {status: string}
  StoredFate: &StoredFate {number: integer, 'dead?': boolean | null, 'form?': string | null, 'misses_next?=false': boolean, 'injuries?': {'[]': string}, 'losses?': {'*': integer}, 'recruit?': object | null}
  StoredCareerFate: &StoredCareerFate {career: {'0': integer, '1': integer}, fate: *StoredFate}
  StoredStruck: &StoredStruck {by: string, target: string}
  StoredWound: &StoredWound {name: string, severity: "'badly_hurt' | 'dead' | 'seriously_injured'", 'lasting?=false': boolean, 'loses?': string | null}
  StoredEdit: &StoredEdit {op: "'insert' | 'keep' | 'replace' | 'restore' | 'strike'", report: string | null, 'new?': string | null}
  StoredDrawn: &StoredDrawn {id: string, home: string, away: string, 'league_round?': integer | null, 'group?': string | null, 'tie?': [{'0': integer, '1': integer}, 'null']}
  StoredTiePoint: &StoredTiePoint {source: string, points: integer}
  StoredJudgedPair: &StoredJudgedPair {attacker: string, defender: string, tied: boolean, winner: string | null, rule: string, 'attacker_points?': {'[]': *StoredTiePoint}, 'defender_points?': {'[]': *StoredTiePoint}}
  StoredImportedRow: &StoredImportedRow {digest: string, match: string, 'day?': string | null}
  StoredSheetLine: &StoredSheetLine {player: object, 'career?=1': integer, 'dead?=false': boolean, 'missing?=false': boolean, 'injuries?': {'[]': string}}
  StoredSheet: &StoredSheet {name: string, 'lines?': {'[]': *StoredSheetLine}}
  StoredPosting: &StoredPosting {career: {'0': integer, '1': integer}, player: object}
requests:
  POST /v1/leagues/{league}/matches/{match}/events: {operation: "'report'", path league: string, path match: string, 'query expect?': integer | null, 'query dry_run?=false': boolean, body: {'application/json?': [*Report, {'[]': *Report}]}, token: string}
  GET /v1/leagues/{league}/matches/{match}/events: {operation: "'list_events'", path league: string, path match: string, 'query after?=0': integer, 'query limit?=1000': integer}
  POST /v1/leagues/{league}/matches/{match}/corrections: {operation: "'correct'", path league: string, path match: string, 'query expect?': integer | null, body: {'application/json?': *Correction}, token: string}
  POST /v1/leagues/{league}/matches/{match}/disputes: {operation: "'open_dispute'", path league: string, path match: string, body: {'application/json?': *NewDispute}, token: string}
  GET /v1/leagues/{league}/matches/{match}/disputes: {operation: "'list_disputes_of_match'", path league: string, path match: string, 'query open?': boolean | null, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/disputes: {operation: "'list_disputes'", path league: string, 'query open?': boolean | null, 'query match?': string | null, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/matches/{match}/replay: {operation: "'replay'", path league: string, path match: string, 'query from?': string | null, 'query to?': string | null, 'query at?': integer | null, 'query after?=0': integer, 'query limit?=1000': integer}
  POST /v1/leagues/{league}/matches/{match}/what-if: {operation: "'what_if'", path league: string, path match: string, body: {'application/json?': *WhatIf}, token: string}
  POST /v1/leagues/{league}/matches/{match}/disputes/{dispute}/ruling: {operation: "'rule'", path league: string, path match: string, path dispute: string, 'query expect?': integer | null, body: {'application/json?': *Ruling}, token: string}
  POST /v1/leagues: {operation: "'found_league'", body: {'application/json?': *NewLeague}, token: string}
  GET /v1/leagues: {operation: "'list_leagues'", 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  POST /v1/leagues/{league}/amendments: {operation: "'amend_league'", path league: string, body: {'application/json?': *LeagueAmendment}, token: string}
  POST /v1/leagues/{league}/teams: {operation: "'enter_team'", path league: string, body: {'application/json?': *NewTeam}, token: string}
  GET /v1/leagues/{league}/teams: {operation: "'list_teams'", path league: string, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  POST /v1/leagues/{league}/teams/{team}/amendments: {operation: "'amend_team'", path league: string, path team: string, body: {'application/json?': *TeamAmendment}, token: string}
  POST /v1/leagues/{league}/teams/{team}/raises: {operation: "'raise_between_matches'", path league: string, path team: string, body: {'application/json?': *RaiseRequest}, token: string}
  POST /v1/leagues/{league}/matches: {operation: "'schedule_match'", path league: string, body: {'application/json?': *NewMatch}, token: string}
  GET /v1/leagues/{league}/matches: {operation: "'list_matches'", path league: string, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  POST /v1/leagues/{league}/draws: {operation: "'draw_fixtures'", path league: string, body: {'application/json?': [*RoundRobin, *Swiss, *Knockout, *NextTies]}, token: string}
  POST /v1/leagues/{league}/coin-tosses: {operation: "'toss_coin'", path league: string, body: {'application/json?': *CoinToss}, token: string}
  POST /v1/leagues/{league}/adjustments: {operation: "'adjust_points'", path league: string, body: {'application/json?': *NewAdjustment}, token: string}
  POST /v1/leagues/{league}/withdrawals: {operation: "'withdraw_team'", path league: string, body: {'application/json?': *NewWithdrawal}, token: string}
  POST /v1/leagues/{league}/imports/roster: {operation: "'import_roster'", path league: string, 'query team?': string | null, body: {'application/octet-stream?': string}, token: string}
  POST /v1/leagues/{league}/imports/results: {operation: "'import_results'", path league: string, body: {'application/octet-stream?': string}, token: string}
  POST /v1/leagues/{league}/tokens: {operation: "'issue_token'", path league: string, body: {'application/json?': *NewToken}, token: string}
  GET /v1/leagues/{league}/tokens: {operation: "'list_tokens'", path league: string, token: string}
  DELETE /v1/leagues/{league}/tokens/{token}: {operation: "'revoke_token'", path league: string, path token: string, token: string}
  GET /v1/token: {operation: "'own_token'", token: string}
  GET /v1/leagues/{league}/matches/{match}: {operation: "'read_match'", path league: string, path match: string, 'query at?': integer | null}
  GET /v1/leagues/{league}/matches/{match}/reports: {operation: "'list_reports'", path league: string, path match: string, 'query at?': integer | null, 'query after?=0': integer, 'query limit?=1000': integer}
  GET /v1/leagues/{league}/matches/{match}/timeline: {operation: "'read_timeline'", path league: string, path match: string}
  GET /v1/leagues/{league}/matches/{match}/summary: {operation: "'read_summary'", path league: string, path match: string}
  GET /v1/leagues/{league}/matches/{match}/export: {operation: "'export_match'", path league: string, path match: string}
  GET /v1/leagues/{league}: {operation: "'read_league'", path league: string}
  GET /v1/leagues/{league}/teams/{team}: {operation: "'read_team'", path league: string, path team: string, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/teams/{team}/players/{number}: {operation: "'read_career'", path league: string, path team: string, path number: integer, 'query career?': integer | null, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/teams/{team}/head-to-head: {operation: "'read_head_to_head'", path league: string, path team: string, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/standings: {operation: "'read_standings'", path league: string, 'query group?': string | null, 'query league_round?': integer | null, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/standings/history: {operation: "'read_rank_history'", path league: string, 'query group?': string | null, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/brackets: {operation: "'read_brackets'", path league: string, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/players: {operation: "'list_players'", path league: string, 'query match?': string | null, 'query team?': string | null, 'query sort?': "'appearances' | 'scores' | 'casualties' | 'kills' | 'completions' | 'interceptions' | 'yellow_cards' | 'red_cards' | 'mvps' | 'star_player_points' | 'deaths' | 'rock' | 'paper' | 'scissors' | 'cards' | null", 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/graveyard: {operation: "'list_graves'", path league: string, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/leagues/{league}/audit: {operation: "'list_audit'", path league: string, 'query match?': string | null, 'query kind?': string | null, 'query after?=0': integer, 'query limit?=1000': integer, 'query format?="json"': "'json' | 'csv'"}
  GET /v1/feed: {operation: "'page_of_feed'", 'query after?=0': integer, 'query limit?=1000': integer, 'query league?': string | null}
  GET /v1/feed/head: {operation: "'head_of_feed'"}
  GET /v1/feed/stream: {operation: "'stream_of_feed'", 'query after?=0': integer, 'query league?': string | null, 'header last-event-id?': integer | null}
  GET /v1/rulesets/{ruleset}: {operation: "'read_ruleset'", path ruleset: "'live' | 'classic'"}
  POST /v1/rulesets/classic/pass: {operation: "'calculate_classic_pass'", body: {'application/json?': *PassQuestion}}
  GET /v1/rulesets/classic/ranges: {operation: "'read_range_ruler'"}
  GET /health: {operation: "'ready'"}
  GET /health/live: {operation: "'alive'"}
  GET /metrics: {operation: "'metrics'"}
answers:
  POST /v1/leagues/{league}/matches/{match}/events: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/events: {200 application/json: *EventDocumentPage, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/matches/{match}/corrections: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/matches/{match}/disputes: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/disputes: {200 application/json: *ListedDisputePage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/disputes: {200 application/json: *ListedDisputePage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/replay: {200 application/json: *StepPage, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/matches/{match}/what-if: {200 application/json: *WhatIfAnswer, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/matches/{match}/disputes/{dispute}/ruling: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues: {200 application/json: *ListedLeaguePage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/amendments: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/teams: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/teams: {200 application/json: *ListedTeamPage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/teams/{team}/amendments: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/teams/{team}/raises: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/matches: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches: {200 application/json: *ListedMatchPage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/draws: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/coin-tosses: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/adjustments: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/withdrawals: {201 application/json: *AnswerDocument, 200 application/json: *AnswerDocument, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/imports/roster: {200 application/json: *Imported, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/imports/results: {200 application/json: *Imported, 503 application/problem+json: *ProblemDocument}
  POST /v1/leagues/{league}/tokens: {201 application/json: *IssuedToken, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/tokens: {200 application/json: *TokenList, 503 application/problem+json: *ProblemDocument}
  DELETE /v1/leagues/{league}/tokens/{token}: {200 application/json: *Token, 503 application/problem+json: *ProblemDocument}
  GET /v1/token: {200 application/json: *Token, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}: {200 application/json: *MatchState, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/reports: {200 application/json: *ListedReportPage, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/timeline: {200 application/json: *Timeline, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/summary: {200 application/json: *MatchSummary, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/matches/{match}/export: {200 application/x-ndjson: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}: {200 application/json: *LeagueView, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/teams/{team}: {200 application/json: *TeamView, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/teams/{team}/players/{number}: {200 application/json: *CareerView, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/teams/{team}/head-to-head: {200 application/json: *HeadToHeads, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/standings: {200 application/json: *Standings, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/standings/history: {200 application/json: *RankHistory, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/brackets: {200 application/json: *Brackets, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/players: {200 application/json: *PlayerRowPage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/graveyard: {200 application/json: *GravePage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/leagues/{league}/audit: {200 application/json: *AuditEntryPage, 200 text/csv: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/feed: {200 application/json: *FeedDocumentPage, 503 application/problem+json: *ProblemDocument}
  GET /v1/feed/head: {200 application/json: *Head, 503 application/problem+json: *ProblemDocument}
  GET /v1/feed/stream: {200 text/event-stream: string, 503 application/problem+json: *ProblemDocument}
  GET /v1/rulesets/{ruleset}: {200 application/json: *RulesetView, 503 application/problem+json: *ProblemDocument}
  POST /v1/rulesets/classic/pass: {200 application/json: *PassAnswer, 503 application/problem+json: *ProblemDocument}
  GET /v1/rulesets/classic/ranges: {200 application/json: *RangeRuler, 503 application/problem+json: *ProblemDocument}
  GET /health: {200 application/json: *Health, 503 application/problem+json: *ProblemDocument}
  GET /health/live: {200 application/json: *Health, 503 application/problem+json: *ProblemDocument}
  GET /metrics: {200 text/plain: string, 503 application/problem+json: *ProblemDocument}
events:
  aftermath_recorded/1: {'rule?': string | null, of_match: string, fates: [{'[]': *StoredCareerFate}, 'null'], 'annulled?=false': boolean}
  armour_tested/1: {'rule?': string | null, victim: string, by: string | null, 'cause?': string | null}
  ball_held/1: {'rule?': string | null, player: string}
  ball_loosed/1: {'rule?': string | null, 'dropped_by?': string | null}
  blows_struck/1: {'rule?': string | null, blows: {'[]': *StoredStruck}}
  break_began/1: {'rule?': string | null, cause: "'end_of_half' | 'goal' | 'stoppage'", half_over: boolean, closing: boolean}
  card_lifted/1: {'rule?': string | null, player: string, colour: "'red' | 'yellow'", which: "'every' | 'latest'"}
  card_shown/1: {'rule?': string | null, player: string, colour: "'red' | 'yellow'", reason: string | null, 'moot?=false': boolean}
  casualty_counted/1: {'rule?': string | null, player: string, team: "'away' | 'home'", victim: string, kill: boolean}
  classic_action_declared/1: {'rule?': string | null, player: string, action: "'foul' | 'hand_off' | 'pass'"}
  classic_ball_held/1: {'rule?': string | null, player: string | null, 'square?': [{'0': integer, '1': integer}, 'null']}
  classic_ball_moved/1: {'rule?': string | null, how: "'bounce' | 'hand_off' | 'pass' | 'scatter' | 'throw_in'", origin: [{'0': integer, '1': integer}, 'null'], to: [{'0': integer, '1': integer}, 'null'], 'direction?': "'E' | 'N' | 'NE' | 'NW' | 'S' | 'SE' | 'SW' | 'W' | null", 'out?=false': boolean}
  classic_benched/1: {'rule?': string | null, player: string}
  classic_casualty_suffered/1: {'rule?': string | null, player: string, by: string | null, cause: string, credited: boolean, wounds: {'[]': *StoredWound}}
  classic_coach_banned/1: {'rule?': string | null, team: "'away' | 'home'"}
  classic_decreed/1: {'rule?': string | null, player: string, facets: {'*': string | boolean | null}, wounds: {'[]': *StoredWound}, reason: string}
  classic_dice_rolled/1: {'rule?': string | null, roll: string, player: string | null, dice: {'[]': integer}, 'modifiers?': {'*': integer}, 'needed?': integer | null, reads: string}
  classic_drive_ended/1: {'rule?': string | null, turns: {home: integer, away: integer}, half_over: boolean, kicks_next: "'away' | 'home' | null"}
  classic_drive_skipped/1: {'rule?': string | null, empty: {'[]': "'away' | 'home'"}, half: integer, turns: {home: integer, away: integer}}
  classic_dugout_stocked/1: {'rule?': string | null, team: "'away' | 'home'", supplies: {'*': integer}}
  classic_heat_faced/1: {'rule?': string | null, player: string, exhausted: boolean}
  classic_kicked_off/1: {'rule?': string | null, team: "'away' | 'home'", half: integer, lineup: {'[]': string}, secret_weapons: {'[]': string}}
  classic_knocked_out/1: {'rule?': string | null, player: string, off_pitch: boolean}
  classic_let_off/1: {'rule?': string | null, player: string, cause: string}
  classic_mvp_named/1: {'rule?': string | null, player: string, award_of: "'away' | 'home'"}
  classic_pass_aimed/1: {'rule?': string | null, player: string, receiver: string | null, origin: [{'0': integer, '1': integer}, 'null'], to: [{'0': integer, '1': integer}, 'null'], range: "'long' | 'long_bomb' | 'quick' | 'short' | 'hail_mary' | null", squares: {'*': {'0': integer, '1': integer}}, down: {'[]': string}}
  classic_pass_completed/1: {'rule?': string | null, player: string}
  classic_pass_intercepted/1: {'rule?': string | null, player: string, thrower: string}
  classic_player_moved/1: {'rule?': string | null, player: string, origin: {'0': integer, '1': integer}, to: {'0': integer, '1': integer}}
  classic_points_earned/1: {'rule?': string | null, player: string, points: integer, deed: string}
  classic_raised/1: {'rule?': string | null, player: string, recruit: string, roster: object}
  classic_recovery_tried/1: {'rule?': string | null, player: string, recovered: boolean}
  classic_regeneration_tried/1: {'rule?': string | null, player: string, healed: boolean, igor: boolean}
  classic_reroll_used/1: {'rule?': string | null, player: string, source: string}
  classic_sent_off/1: {'rule?': string | null, player: string, cause: string}
  classic_sheet_changed/1: {'rule?': string | null, player: string, roster: object}
  classic_stood_up/1: {'rule?': string | null, player: string}
  classic_stunned/1: {'rule?': string | null, player: string, since: integer}
  classic_supply_spent/1: {'rule?': string | null, team: "'away' | 'home'", supply: "'apothecaries' | 'bribes' | 'igors' | 'necromancers' | 'rerolls_left'"}
  classic_touchdown_awarded/1: {'rule?': string | null, team: "'away' | 'home'", cause: "'no_players' | 'shoot_out'"}
  classic_treated/1: {'rule?': string | null, player: string, outcome: string, wounds: {'[]': *StoredWound}}
  classic_turn_started/1: {'rule?': string | null, team: "'away' | 'home'", turns: {home: integer, away: integer}, 'reason?': string | null}
  classic_turnover/1: {'rule?': string | null, team: "'away' | 'home'", cause: "'ball_lost' | 'carrier_down' | 'failed_pick_up' | 'fumble' | 'interception' | 'knocked_down' | 'out_of_time' | 'sent_off'"}
  classic_weather_changed/1: {'rule?': string | null, weather: string}
  classic_went_prone/1: {'rule?': string | null, player: string}
  coin_tossed/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, order: {'[]': string}}
  contest_settled/1: {'rule?': string | null, contest: string, player: string | null, outcome: [{'[]': string}, string], called: boolean}
  contradiction_found/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, of_match: string | null, because_of: string, career: {'0': integer, '1': integer}, was: "'dead' | 'injured' | 'replaced'"}
  crowd_entered/1: {'rule?': string | null, player: string}
  dead_raised/1: {'rule?': string | null, player: string, form: "'living' | 'mummy' | 'vampire' | 'zombie'"}
  discrepancy_noted/1: {'rule?': string | null, contest: string, player: string | null, called: [{'[]': string}, string], judged: [{'[]': string}, string], 'kept_by?': string | null}
  dispute_opened/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, reports: {'[]': string}, reason: string}
  dispute_ruled/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, reason: string, 'edits?': {'[]': *StoredEdit}, 'diff?': object, dispute: string, verdict: "'dismissed' | 'upheld'"}
  drive_kicked_off/1: {'rule?': string | null, team: "'away' | 'home'", result: "'close' | 'good' | 'low' | 'out'"}
  facets_decreed/1: {'rule?': string | null, player: string, reason: string, 'health?': "'dead' | 'healthy' | 'lightly_injured' | 'seriously_injured' | null", 'form?': "'living' | 'mummy' | 'vampire' | 'zombie' | null", 'card?': "'red' | 'yellow' | 'none' | null", 'stunned?': boolean | null, 'stunned_until?': [{'0': integer, '1': integer}, 'null'], 'prone?': boolean | null, 'in_crowd?': boolean | null}
  fixtures_drawn/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, draw: string, matches: {'[]': *StoredDrawn}, 'bye?': string | null, 'bracket?': string | null, 'seeds?': {'[]': string}}
  goal_scored/1: {'rule?': string | null, player: string, team: "'away' | 'home'"}
  hands_thrown/1: {'rule?': string | null, contest: string, 'test?': integer | null, 'rethrow?=false': boolean, hands: {'*': "'paper' | 'rock' | 'scissors'"}, pairs: {'[]': *StoredJudgedPair}}
  health_restored/1: {'rule?': string | null, player: string, health: "'dead' | 'healthy' | 'lightly_injured' | 'seriously_injured'"}
  injury_suffered/1: {'rule?': string | null, player: string, by: string | null, cause: "'armour_test' | 'brawl' | 'crowd' | 'kick' | 'tackle'", injury: "'dead' | 'healthy' | 'lightly_injured' | 'seriously_injured'", before: "'dead' | 'healthy' | 'lightly_injured' | 'seriously_injured'", health: "'dead' | 'healthy' | 'lightly_injured' | 'seriously_injured'"}
  league_amended/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, reason: string, name: string, settings: object, scoring: {'win?=3': integer, 'draw?=1': integer, 'loss?=0': integer, 'per_score?=0': integer, 'per_casualty?=0': integer, 'narrow_loss?=0': integer, 'narrow_margin?=1': integer, 'concession?': integer | null, 'forfeit?': integer | null, 'tie_breaks?': {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}}}
  league_founded/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, name: string, ruleset: "'classic' | 'live'", settings: object, scoring: {'win?=3': integer, 'draw?=1': integer, 'loss?=0': integer, 'per_score?=0': integer, 'per_casualty?=0': integer, 'narrow_loss?=0': integer, 'narrow_margin?=1': integer, 'concession?': integer | null, 'forfeit?': integer | null, 'tie_breaks?': {'[]': "'sweep' | 'mini_league' | 'score_difference' | 'score_for' | 'casualty_difference' | 'casualties_for' | 'wins' | 'strength_of_schedule' | 'coin_toss'"}}}
  leap_taken/1: {'rule?': string | null, player: string}
  match_annulled/1: {'rule?': string | null, reason: string}
  match_corrected/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, reason: string, 'edits?': {'[]': *StoredEdit}, 'diff?': object}
  match_finished/1: {'rule?': string | null, ended_by: string, 'gave_up?': {'[]': "'away' | 'home'"}, 'tie_winner?': "'away' | 'home' | null"}
  match_scheduled/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, ruleset: "'classic' | 'live'", home: string, away: string, 'league_round?': integer | null, 'group?': string | null, 'playoff?=false': boolean, 'settings?': object}
  mutation_used/1: {'rule?': string | null, player: string, target: string, mutation: string}
  noted/1: {'rule?': string | null, text: string}
  overtime_called/1: {'rule?': string | null}
  pass_made/1: {'rule?': string | null, thrower: string, result: "'caught' | 'loose' | 'out'", catcher: string | null}
  pitch_cleared/1: {'rule?': string | null}
  player_fell/1: {'rule?': string | null, player: string}
  player_rose/1: {'rule?': string | null, player: string}
  points_adjusted/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, team: string, points: integer, reason: string, 'league_round?': integer | null}
  raised_between_matches/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, career: {'0': integer, '1': integer}, form: string}
  referee_challenged/1: {'rule?': string | null, challenge: "'loophole' | 'protest' | 'raise' | 'regenerate' | 'treat'", player: string, outcome: "'lost' | 'tied' | 'won'"}
  reported/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, body: object}
  result_awarded/1: {'rule?': string | null, score: {home: integer, away: integer}, reason: string}
  result_entered/1: {'rule?': string | null, score: {home: integer, away: integer}, casualties: {home: integer, away: integer}}
  results_imported/1: {'rule?': string | null, rows: {'[]': *StoredImportedRow}}
  roster_imported/1: {'rule?': string | null, rows: {'[]': {'0': integer, '1': string}}}
  round_began/1: {'rule?': string | null, half: integer, round: integer}
  round_ended/1: {'rule?': string | null, half: integer, round: integer}
  rule_set_aside/1: {'rule?': string | null, objection: string, reason: string, 'kept_by?': string | null}
  sheet_line_set/1: {'rule?': string | null, player: string, added: boolean, 'name?': string | null, 'traits?': [{'[]': string}, 'null'], 'strength?': integer | null, 'leaps?': integer | null, 'form?': "'living' | 'mummy' | 'vampire' | 'zombie' | null"}
  sheets_fixed/1: {'rule?': string | null, settings: object, sheets: {'*': *StoredSheet}}
  stun_began/1: {'rule?': string | null, player: string, until_half: integer, until_round: integer}
  stun_ended/1: {'rule?': string | null, player: string}
  tackle_attempted/1: {'rule?': string | null, leaper: string, tacklers: {'[]': string}, repeat: integer, landing: boolean}
  tackle_evaded/1: {'rule?': string | null, player: string}
  team_amended/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, reason: string, name: string, 'departures?': {'[]': {'0': integer, '1': integer}}, 'hires?': {'[]': *StoredPosting}, 'changes?': {'[]': *StoredPosting}}
  team_entered/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, name: string, hires: {'[]': *StoredPosting}}
  team_lined_up/1: {'rule?': string | null, of_match: string, fielded: {'[]': {'0': integer, '1': integer}}, dead: {'[]': {'0': integer, '1': integer}}}
  team_withdrew/1: {'rule?': string | null, actor: string, role: "'commissioner' | 'panel' | 'referee'", digest: string, team: string, matches: "'expunge' | 'forfeit' | 'reinstate'", reason: string}
  victim_kicked/1: {'rule?': string | null, by: string, victim: string, repeat: integer | null}
  voided/1: {'rule?': string | null, seqs: {'[]': integer}}
commands:
  tuomari: {'--version?=false': flag}
  tuomari serve: {'--db?="tuomari.db"': string, '--host?="127.0.0.1"': string, '--port?=8000': string, '--workers?=1': string, '--access-log?=false': flag, '--demo?=false': flag}
  tuomari demo: {'--db?="tuomari.db"': string, '--seed?=1': string}
  tuomari judge: {argument 1: string}
  tuomari token: {}
  tuomari token create: {--role: "'commissioner' | 'referee' | 'panel'", '--league?': string, '--name?': string, '--db?="tuomari.db"': string}
  tuomari token list: {'--league?': string, '--db?="tuomari.db"': string}
  tuomari token revoke: {argument 1: string, '--db?="tuomari.db"': string}
  tuomari import: {}
  tuomari import fumbbl: {argument 1: string, --league: string, '--db?="tuomari.db"': string}
  tuomari import roster: {argument 1: string, --league: string, '--team?': string, '--ruleset?="live"': "'live' | 'classic'", '--db?="tuomari.db"': string}
  tuomari import results: {argument 1: string, --league: string, '--ruleset?="live"': "'live' | 'classic'", '--db?="tuomari.db"': string}
  tuomari verify: {'argument 1?': string, '--receipt?': string, '--db?="tuomari.db"': string}
  tuomari rebuild: {'--db?="tuomari.db"': string}
  tuomari backup: {argument 1: string, '--force?=false': flag, '--db?="tuomari.db"': string}
  tuomari copy: {argument 1: string, '--db?="tuomari.db"': string}
settings:
  environment: {'TUOMARI_WRITES_PER_SECOND?': string, 'TUOMARI_COSTLY_READS_PER_SECOND?': string, 'TUOMARI_STREAMS_MAX?': string, 'TUOMARI_DB?': string, 'TUOMARI_TRUSTED_PROXIES?': string, 'TUOMARI_CLIENT_SECONDS_MAX?': string, 'TUOMARI_WORKERS?': string, 'TUOMARI_ACCESS_LOG?': string}
metrics:
  tuomari_requests_total: {route: string, status: string}
  tuomari_refusals_total: {rule: string}
  tuomari_open_streams: {}
  tuomari_reports_total: {}
  tuomari_commit_seconds_bucket: {le: string}
  tuomari_commit_seconds_count: {}
  tuomari_commit_seconds_sum: {}
  tuomari_store_up: {}
  tuomari_follower_lag: {}
