# A very short live match. Judge it with: tuomari judge examples/live.yaml
ruleset: live
settings: {strict: true, rounds_per_half: 1, raise_forms: [zombie, mummy]}

home:
  name: Hämeen Örkit
  players:
    - {number: 4, name: Mörssäri, traits: [mättäjä]}
    - {number: 7, name: Näppi, leaps: 1}
away:
  name: Moonleaf Wanderers
  players:
    - {number: 2, name: Nettle}
    - {number: 5, name: Wren Halfsong}

reports:
  - {type: kickoff, team: away}

  # Both show rock, and the brawler wins the tie. The tests that follow go badly for Nettle.
  - type: brawl
    blows: [{by: "home:4", target: "away:2"}, {by: "away:2", target: "home:4"}]
    throws: [{"home:4": rock, "away:2": rock}]
    harm:
      - victim: "away:2"
        armour: [[rock, scissors]]
        injury: [[paper, rock], [scissors, paper], [rock, scissors]]

  - {type: card, player: "home:4", offence: minor, reason: Gloating}
  - {type: protest, player: "home:4", hands: [paper, paper]}
  - {type: end_round, goal: "home:7"}

  - {type: raise, player: "away:2", hands: [rock, scissors], as: mummy}
  - {type: kickoff, team: home}

  # With no time to write the hands down, the referee gives the call.
  - {type: tackle, leaper: "home:7", tacklers: ["away:5"], called: tackled}
  - {type: end_round}
  - {type: finish}
