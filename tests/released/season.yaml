# Made-up leagues that between them store every type of event. Each step is a path below
# /v1/leagues and its file, its body, or a list of bodies. One without an id is given one.

- "": {id: mud, name: Mutaliiga, ruleset: live, settings: {rounds_per_half: 3, raise_forms: [zombie, mummy]}}
- /mud/teams:
    - id: orcs
      name: Hämeen Örkit
      players:
        - {number: 1, name: Loikka, leaps: 3, traits: [thrower]}
        - {number: 2, name: Nuija, traits: [tentacles]}
        - {number: 3, name: Kolmas, traits: [catcher]}
        - {number: 4, name: Neljäs}
        - {number: 5, name: Viides}
    - id: elves
      name: Elves
      players: [{number: 1, name: Ash}, {number: 2, name: Birch}, {number: 3, name: Cedar}, {number: 4, name: Dew}, {number: 5, name: Elm}]
    - {id: rats, name: Rats, players: [{number: 1, name: Squeak}]}
- /mud/amendments: {reason: Agreed at the meeting., scoring: {win: 2, tie_breaks: [score_difference, coin_toss]}}
- /mud/teams/elves/amendments: {reason: A newcomer., players: [{number: 6, name: Fern, leaps: 1}]}
- /mud/imports/roster: "team,number,name\nRats,2,Gnaw\n"

- /mud/matches: {id: m1, home: orcs, away: elves, league_round: 1}
- /mud/matches/m1/events:
    - {type: kickoff, team: away, result: out, ball_to: "home:1", at: "2026-05-01T12:00:00Z"}
    - {type: sheet, player: "home:9", name: Late Lasse}
    - {type: leap, player: "home:1"}
    - {type: tackle, leaper: "home:1", tacklers: ["away:1"], throws: [{"home:1": paper, "away:1": rock}]}
    - {type: pass, thrower: "home:1", result: caught, catcher: "home:3"}
    - type: brawl
      blows: [{by: "home:4", target: "away:2"}, {by: "away:2", target: "home:4"}]
      throws: [{"home:4": rock, "away:2": rock}, {"home:4": paper, "away:2": rock}]
      harm: [{victim: "away:2", armour: [[rock, scissors]], injury: [[paper, rock], [rock, rock]]}]
    - {type: fall, player: "away:3"}
    - {id: boot, type: kick, by: "home:5", victim: "away:3", called: stunned}
    - {type: armour_test, victim: "away:4", cause: A trapdoor, armour: [[rock, paper]], called: dead}
    - {type: mutation, player: "home:2", target: "away:5", mutation: tentacles, override: As agreed.}
    - {type: card, player: "home:5", colour: red, reason: Bit the referee}
    - {type: protest, player: "home:5", hands: [rock, scissors]}
    - {type: fall, player: "away:5"}
    - {type: stand_up, player: "away:5", override: He only slipped.}
    - {type: armour_test, by: "home:2", victim: "away:6", called: seriously_injured}
    - {type: ball, player: null}
    - {id: goal, type: end_round, goal: "home:3"}
    - {type: treat, player: "away:6", hands: [paper, rock]}
    - {type: raise, player: "away:4", as: mummy, hands: [paper, rock]}
    - {type: kickoff, team: home}
    - {type: crowd, player: "away:5", called: dead}
    - {type: leap, player: "away:1", override: The sheet forgot his leap.}
    - {type: end_round}
    - {type: end_round}
    - {type: kickoff, team: home}
    - {type: armour_test, victim: "home:4", called: stunned}
    - {type: end_round}
    - {type: end_round}
    - {type: note, text: "Räntää \"ja\" lunta ☃"}
    - {type: card, player: "away:1", colour: yellow, half: 1, round: 1}
    - {type: end_round}
    - {type: finish}
- /mud/matches/m1/disputes: {id: d1, reports: [goal], reason: It was another who scored.}
- /mud/matches/m1/disputes/d1/ruling:
    verdict: upheld
    reason: The film is clear.
    changes: [{op: replace, report: goal, with: {id: goal-2, type: end_round, goal: "home:1"}}]
- /mud/teams/elves/raises: {number: 5}

- /mud/matches: {id: cup, home: elves, away: orcs, playoff: true, settings: {rounds_per_half: 1}}
- /mud/matches/cup/events:
    - {type: kickoff, team: away}
    - {type: end_round}
    - {type: kickoff, team: home}
    - {type: end_round}
    - {type: kickoff, team: home}
    - {type: end_round, goal: "home:1"}
    - {type: finish}
- /mud/matches/m1/events: {type: decree, player: "away:1", health: dead, reason: He had died.}

- /mud/draws: {id: back, type: round_robin}
- /mud/matches/back-1/events:
    - {type: result, score: {home: 2, away: 1}}
    - {type: award, score: {home: 0, away: 2}, reason: An ineligible player.}
- /mud/matches/back-2/events:
    - {type: forfeit, team: home}
    - {type: annul, reason: To be played again.}
- /mud/imports/results: "id,home,away,home_score,away_score\nextra,Rats,Elves,1,1\n"
- /mud/adjustments: {team: orcs, points: -1, reason: Ate the ball.}
- /mud/coin-tosses: {order: [elves, orcs]}
- /mud/withdrawals: {team: elves, matches: forfeit, reason: Moved away.}

- "": {id: felt, name: Felt League, ruleset: classic, settings: {argue_the_call: true}}
- /felt/teams:
    - id: orcs
      name: Hämeen Örkit
      players:
        - {number: 1, name: Long Arm, ma: 6, st: 3, ag: 3, av: 8, skills: [Pass]}
        - {number: 2, name: Quickstep, ma: 8, st: 2, ag: 3, av: 7, skills: [Catch]}
        - {number: 3, name: Anvil, ma: 5, st: 5, ag: 2, av: 9}
        - {number: 4, name: Boot, ma: 5, st: 3, ag: 3, av: 9}
    - id: ghouls
      name: Ghouls
      players:
        - {number: 1, name: Fang, ma: 6, st: 3, ag: 3, av: 8}
        - {number: 2, name: Bones, ma: 5, st: 3, ag: 2, av: 7, skills: [Regeneration]}
        - {number: 3, name: Grab, ma: 7, st: 3, ag: 4, av: 7}
        - {number: 4, name: Moan, ma: 4, st: 3, ag: 2, av: 8}
        - {number: 5, name: Shade, ma: 6, st: 3, ag: 3, av: 7}
- /felt/matches: {id: m1, home: orcs, away: ghouls}
- /felt/matches/m1/events:
    - {type: weather, dice: [1, 1]}
    - {type: dugout, team: home, rerolls: 3, bribes: 1}
    - {type: kickoff, team: away}
    - {type: sheet, player: "home:3", skills: [Block]}
    - {type: injury, by: "home:3", victim: "away:1", armour: [5, 5], injury: [5, 5], casualty: [6, 2]}
    - {type: apothecary, player: "away:1", casualty: [5, 3]}
    - {type: injury, by: "home:4", victim: "away:2", called: badly_hurt}
    - {type: regenerate, player: "away:2", d6: 5}
    - {type: injury, victim: "away:4", cause: crowd, called: knocked_out}
    - type: pass
      thrower: "home:1"
      from: [8, 7]
      ball: [10, 7]
      steps: [{to: [9, 7]}, {to: [10, 7], pick_up: {d6: 3}}]
      receiver: "home:2"
      to: [16, 7]
      d6: 2
      reroll: {source: team, d6: 5}
      catches: [{d6: 4}]
    - {type: touchdown, player: "home:2"}
    - {type: recovery, player: "away:4", d6: 4}
    - {type: heat, player: "home:2", d6: 3}
    - {type: kickoff, team: home}
    - {type: injury, by: "away:3", victim: "home:4", called: dead}
    - {type: raise, player: "home:4"}
    - {id: shove, type: injury, by: "away:4", victim: "home:2", called: stunned}
    - {type: foul, by: "away:5", victim: "home:2", armour: [2, 2], argue: 1}
    - {type: end_turn}
    - {type: fall, player: "home:3"}
    - {type: stand_up, player: "home:3"}
    - {type: send_off, player: "home:3", cause: other, bribes: [4]}
    - {type: ball, player: "home:1"}
    - {type: pass, thrower: "home:1", receiver: "home:3", range: short, interception: {player: "away:3", d6: 6}}
    - {type: end_turn}
    - {id: best, type: mvp, player: "home:1"}
    - {type: concede, team: away}
    - {type: decree, player: "home:3", health: seriously_injured, reason: A cocked die.}
- /felt/matches/m1/corrections:
    reason: The wrong player was named.
    changes: [{op: strike, report: best}, {op: insert, after: best, with: {id: best-2, type: mvp, player: "home:2"}}]
- /felt/matches/m1/disputes: {id: d1, reports: [shove], reason: The die was cocked.}
- /felt/matches/m1/disputes/d1/ruling: {verdict: dismissed, reason: It lay flat.}

- /felt/matches: {id: m2, home: ghouls, away: orcs}
- /felt/matches/m2/events:
    - {type: kickoff, team: away}
    - {type: touchdown, player: "home:3", override: The carrier was not reported.}
    - {type: no_players, team: away, override: They stayed in the dugout.}
    - {type: concede, team: away}

- /mud/matches: {id: open, home: orcs, away: rats}
- /mud/matches/open/events: {id: k1, type: kickoff, team: home}
- /mud/matches/open/disputes: {id: d1, reports: [k1], reason: The wrong side kicked.}
- /felt/matches: {id: open, home: ghouls, away: orcs}
- /felt/matches/open/events: {id: k1, type: kickoff, team: home}
- /felt/matches/open/disputes: {id: d1, reports: [k1], reason: The wrong side kicked.}

# A call that is kept against the rules, and a play that is reported a round late.
- /mud/matches: {id: kept, home: rats, away: orcs}
- /mud/matches/kept/events:
    - {type: kickoff, team: away}
    - {id: trip, type: fall, player: "home:1"}
    - {id: boot, type: kick, by: "away:1", victim: "home:1", called: stunned}
    - {type: end_round, goal: "away:1"}
    - {type: card, player: "away:2", colour: yellow, half: 1, round: 1}
    - {type: concede, team: home}
- /mud/matches/kept/corrections:
    reason: He never fell, but the kick was played.
    changes: [{op: strike, report: trip}, {op: keep, report: boot}]

# A tournament: two Swiss rounds with a bye in each, a withdrawal taken back, and a cup.
- "": {id: swiss, name: Swiss Days, ruleset: live, scoring: {tie_breaks: [strength_of_schedule, score_for]}}
- /swiss/teams: [{id: ants, name: Ants}, {id: cats, name: Cats}, {id: dogs, name: Dogs}]
- /swiss/imports/roster: "team;number;name\nAnts;1;Ää\nBats;1;=Bo\nCats;1;Cy\nDogs;1;Di\nEels;1;Ed\n"
- /swiss/draws: {id: one, type: swiss}
- /swiss/matches/one-1/events: {type: result, score: {home: 3, away: 0}, casualties: {home: 1, away: 2}}
- /swiss/matches/one-2/events: {type: result, score: {home: 1, away: 1}}
- /swiss/draws: {id: two, type: swiss, bye_points: 1}
- /swiss/matches/two-1/events: {type: result, score: {home: 0, away: 2}}
- /swiss/matches/two-2/events: {type: forfeit, team: away}
- /swiss/adjustments: {team: cats, points: 2, league_round: 2, reason: Best painted.}
- /swiss/withdrawals:
    - {team: dogs, matches: expunge, reason: Went home.}
    - {team: dogs, matches: reinstate, reason: Came back.}
- /swiss/draws: {id: cup, type: knockout, size: 3}
- /swiss/matches/cup-1/events: {type: result, score: {home: 1, away: 1}, winner: away}
- /swiss/draws: {id: final, type: next_ties, bracket: cup}
- /swiss/matches/final-1/events: {type: result, score: {home: 2, away: 1}}

# Two groups, home and away, with results from a sheet.
- "": {id: groups, name: Group Stage, ruleset: classic}
- /groups/teams: [{id: a, name: A}, {id: b, name: B}, {id: c, name: C}, {id: d, name: D}]
- /groups/draws: {id: rr, type: round_robin, groups: 2, double: true}
- /groups/imports/results: "home,away,home_score,away_score\nA,D,2,0\nB,C,1,1\n"
- /groups/withdrawals: {team: c, matches: expunge, reason: Never came.}
