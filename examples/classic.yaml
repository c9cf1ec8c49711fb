# A short tabletop match. Judge it with: tuomari judge examples/classic.yaml
ruleset: classic
settings: {strict: true, argue_the_call: true}

home:
  name: Harbour Hawks
  players:
    - {number: 1, name: Long Arm, ma: 6, st: 3, ag: 3, av: 8, skills: [Pass, Sure Hands]}
    - {number: 2, name: Quickstep, ma: 8, st: 2, ag: 3, av: 7, skills: [Catch, Dodge]}
    - {number: 3, name: Anvil, ma: 5, st: 5, ag: 2, av: 9, skills: [Mighty Blow, Thick Skull]}

away:
  name: Hämeen Örkit
  players:
    - {number: 1, name: Torahammas, ma: 6, st: 3, ag: 3, av: 9, skills: [Block]}
    - {number: 2, name: Rautasaapas, ma: 5, st: 3, ag: 3, av: 9, skills: [Dirty Player]}
    - {number: 3, name: Nysä, ma: 6, st: 2, ag: 3, av: 7, skills: [Dodge, Stunty]}

reports:
  - {type: weather, dice: [3, 4]}
  - {type: kickoff, team: away}

  # A block kills, and the apothecary makes it a smashed hip.
  - {type: injury, by: "home:3", victim: "away:1", armour: [5, 5], injury: [4, 5], casualty: [6, 2]}
  - {type: apothecary, player: "away:1", casualty: [5, 3]}

  # Two steps, a pick-up, a failed interception, a re-rolled pass and a marked catch.
  - type: pass
    thrower: "home:1"
    from: [8, 7]
    ball: [10, 7]
    steps:
      - {to: [9, 7]}
      - {to: [10, 7], pick_up: {d6: 3}}
    squares: {"away:2": [17, 8], "away:3": [13, 7]}
    receiver: "home:2"
    to: [16, 7]
    interception: {player: "away:3", d6: 4}
    d6: 2
    reroll: {source: skill, d6: 5}
    catches: [{d6: 4}]
  - {type: touchdown, player: "home:2"}

  # The referee gives only the outcome of a block, and then sees a foul.
  - {type: kickoff, team: home}
  - {type: injury, by: "away:3", victim: "home:2", called: unhurt}
  - {type: foul, by: "away:2", victim: "home:2", assists: 1, armour: [4, 4], injury: [2, 3], argue: 3}
  - {type: end_turn}

  - {type: mvp, player: "home:1"}
  - {type: mvp, player: "home:3", conceded: true}
  - {type: concede, team: away}
