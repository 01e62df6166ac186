"""Games that bots have played up to something worth looking at."""

import underhall


def until(wanted, game, scenario=None, seed=3, **setup):
    playing, bot = (
        underhall.new_game(game, scenario, seed=seed, **setup),
        underhall.bot("heuristic", 1),
    )
    while not wanted(playing.decision):
        playing.choose(bot.choose(playing))
    return playing


def offering(verb, seat=None):
    """A hero's decision with an option of this kind."""
    return lambda decision: (
        decision.seat != "dm"
        and seat in (None, decision.seat)
        and any(option.startswith(verb) for option in decision.options)
    )


def words(output):
    """Without the frames and line breaks."""
    return " ".join(output.replace("│", " ").split())
