"""A round in a real window, with real keys."""

from fishy.games.wormy import GameOver, Rules
from fishy.games.wormy.art.palette import color_of
from fishy.games.wormy.traces import Ray
from fishy.universe import Timeline
from tests.games.wormy.situations import UP


def shooters(run):
    names, moment = set(), Timeline.start(run.at(0).world)
    for event in run.events(run.at(0).length):
        moment = moment.after(event)
        names |= {t.name for t in getattr(moment.world, "traces", ()) if isinstance(t, Ray)}
    return names


def test_two_players_start_steer_fire_crash_and_play_again(desktop):
    app = desktop.fork("-m", "fishy", "wormy", "--seed", 1, "--speed", 4, "--record", "run.jsonl")
    app.wait_for(lambda: app.title == "Fossil Worms")
    app.wait_for(lambda: color_of("Coral") in {rgb for _, rgb in app.screenshot().getcolors(2**20)})

    # Paused and stepped, so that a slow machine cannot miss the round.
    app.key("p", "Return", *"s" * 3 * Rules().ticks_per_count)
    app.key("space", "Return", "KP_Up", "s", "p")
    app.wait_for(lambda: isinstance(app.replay().world, GameOver))
    first = app.replay()
    assert [worm.heading for worm in first.world.worms[:2]] == [UP, UP]
    assert shooters(first) >= {"Opal", "Coral"}

    app.key("r")
    app.wait_for(lambda: not isinstance(app.replay().world, GameOver))
    assert app.close() == 0
