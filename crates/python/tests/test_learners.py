import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import garnet_games


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ["black-and-white", "wishing-well", "election"])
def test_gymnasium_accepts_it(game):
    check_env(gymnasium.make("Garnet-v0", game=game).unwrapped)


def test_the_agent_draws_its_seat_and_meets_a_bot_that_beats_random_play():
    env, seats, total = garnet_games.gym_env("prime-9001"), set(), 0
    env.action_space.seed(0)
    for seed in range(20):
        _, info = env.reset(seed=seed)
        seats.add(info["seat"])
        is_over = False
        while not is_over:
            assert np.array_equal(env.action_masks(), info["action_mask"])
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            total += reward
    assert seats == {0, 1}
    assert total < -10


def at_random(batch, steps):
    frames = [batch.reset(seed=3)]
    for _ in range(steps):
        frames.append(batch.step(batch.sample()))
    return frames


def test_a_batch_repeats_with_its_seed_and_its_rows_differ():
    batch = garnet_games.batch_env("indian-poker", 8)
    first, second = at_random(batch, 200), at_random(batch, 200)
    assert all(
        np.array_equal(a, b)
        for frames in zip(first, second, strict=True)
        for a, b in zip(*frames, strict=True)
    )
    assert first[0].observations.shape == (8, batch.observation_size)
    assert len({batch.script(row) for row in range(8)}) == 8
    assert any(frame.ended.any() for frame in first)
    for frame in first:
        assert np.array_equal(np.abs(frame.rewards).sum(axis=1), 2 * frame.ended)


@pytest.mark.parametrize("actions", [[1], [1.5, 2.5], [[1, 2]], [1, 99]])
def test_a_batch_refuses_what_is_not_an_action_for_each_match(actions):
    with pytest.raises(ValueError, match=r"Give|An action is"):
        garnet_games.batch_env("black-and-white", 2).step(actions)


def test_a_batch_lets_other_threads_run():
    """With no switching by the interpreter, the other thread runs only if the engine gives up the lock."""
    engine, asked, ran = garnet_games.batch_env("black-and-white", 2000)._engine, threading.Lock(), []
    actions, interval = np.zeros(2000, np.int64), sys.getswitchinterval()
    asked.acquire()
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: ran.append(asked.acquire())).start()
        asked.release()
        assert not ran
        assert any(engine.step(actions) and ran for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
