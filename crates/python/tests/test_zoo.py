import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import garnet_games

# PettingZoo warns of any observation that is a dictionary, unless the game is one of its own.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


def test_games_and_seasons_are_listed_apart():
    assert len(garnet_games.games()) >= 42
    assert "season-1" not in garnet_games.games()
    assert "season-1" in garnet_games.seasons()
    assert garnet_games.rules("Black and White").startswith("# Black and White")


@pytest.mark.parametrize("game", garnet_games.games())
def test_pettingzoo_accepts_it(game):
    api_test(garnet_games.env(game, laps=2), num_cycles=20)
    seed_test(lambda: garnet_games.env(game, laps=2), num_cycles=30)
    parallel_api_test(garnet_games.parallel_env(game, laps=2), num_cycles=100)
    parallel_seed_test(lambda: garnet_games.parallel_env(game, laps=2))


def play(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def test_the_higher_tiles_win():
    env = garnet_games.env("black-and-white", tiles=3, first="player_0")
    env.reset()
    play(env, "2", "1", "1", "0")
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert env.last()[1:3] == (1, True)
    assert env.script().endswith("player_0: play 1\nplayer_1: play 0\n")


def test_a_tile_shows_only_its_colour():
    def after(tile):
        env = garnet_games.env("black-and-white", first="player_0")
        env.reset(seed=1)
        play(env, tile)
        return env.observe("player_1")["observation"]

    assert np.array_equal(after("2"), after("8"))
    assert not np.array_equal(after("2"), after("3"))


def test_bots_fill_their_seats():
    env = garnet_games.env("election", seats=4, bots={0: "casual", 2: "genius"})
    assert env.possible_agents == ["player_1", "player_3"]


def test_a_step_that_is_refused_changes_nothing():
    env = garnet_games.parallel_env("wishing-well")
    with pytest.raises(RuntimeError, match="reset"):
        env.step({"player_0": 1, "player_1": 1})
    before, _ = env.reset(seed=0)
    with pytest.raises(ValueError, match="player_1"):
        env.step({"player_0": 1})
    with pytest.raises(ValueError, match="not -1"):
        env.step({"player_0": 1, "player_1": -1})
    assert np.array_equal(env.observe("player_0")["observation"], before["player_0"]["observation"])


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("blak-and-white", {}, 'Did you mean "black-and-white"'),
        ("black-and-white", {"tiles": 99}, "from 2 to 9"),
        ("black-and-white", {"tile": 3}, 'Did you mean "tiles"'),
        ("black-and-white", {"seats": 10**9}, "takes 2 seats"),
        ("black-and-white", {"bots": {0: "clever"}}, "no bot"),
        ("black-and-white", {"bots": {2: "casual"}}, "no seat 2"),
        ("black-and-white", {"bots": {0: "casual", 1: "casual"}}, "at least one seat"),
        ("black-and-white", {"laps": 0}, "from 1 to 1000"),
        ("black-and-white", {"laps": -1}, "laps cannot be -1"),
        ("season-1", {}, "as text"),
    ],
)
def test_a_mistake_is_named(game, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        garnet_games.env(game, **arguments)
