import copy
import pickle
import re

import numpy as np
import pytest

import garnet_games


def aec(env):
    env.step(int(np.flatnonzero(env.last()[0]["action_mask"])[-1]))
    return env.script(), env.last()[0]["observation"].tolist()


def parallel(env):
    seen = env.step(
        {agent: int(np.flatnonzero(env.observe(agent)["action_mask"])[-1]) for agent in env.agents}
    )
    return env.script(), seen[0]["player_0"]["observation"].tolist()


def gym(env):
    return env.step(np.flatnonzero(env.action_masks())[-1])[0].tolist()


def batch(env):
    return env.step([0, 0, 0]).observations.tolist()


def text(env):
    env.step("nonsense", notes="kept")
    return env.get_observation()


KINDS = {
    aec: lambda: garnet_games.env("one-two-three", bots={1: "casual"}),
    parallel: lambda: garnet_games.parallel_env("election"),
    gym: lambda: garnet_games.gym_env("laser-chess", opponent="random"),
    batch: lambda: garnet_games.batch_env("indian-poker", 3),
    text: lambda: garnet_games.text_env("party", seats=4, bots={1: "casual"}),
}


@pytest.mark.parametrize("step", KINDS)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_duplicate_goes_on_alike_and_apart(step, duplicate):
    env = KINDS[step]()
    env.reset(seed=5)
    for _ in range(5):
        step(env)
    twin = duplicate(env)
    assert [step(twin) for _ in range(7)] == [step(env) for _ in range(7)]


def test_a_state_from_a_later_release_is_refused():
    with pytest.raises(ValueError, match="later release"):
        garnet_games._state._load("Numeric", '{"version": 2, "state": null}')


def test_a_state_under_later_rules_is_refused():
    env = garnet_games.env("black-and-white")
    env.reset(seed=1)
    later = re.sub(rb'"revision":\d,', b'"revision":9,', pickle.dumps(env))
    with pytest.raises(ValueError, match="revision 9"):
        pickle.loads(later)
