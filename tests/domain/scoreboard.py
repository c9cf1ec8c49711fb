def check_scoreboard(game, events):
    """Lists of matches are made afresh only after the events that a ruleset says can move them."""

    def shown(game):
        return game.position[:3], game.state.score

    for event in events:
        before, game = game, game.fold([event])
        if not game.finished and type(event) not in game.ruleset.SCOREBOARD:
            assert shown(game) == shown(before), event
