"""Random play from Python, beside PettingZoo and OpenSpiel."""

import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pettingzoo
import pyspiel

import garnet_games

ROUNDS = 5
BATCH = 256

# Plays for a while, and gives the number of decisions made.
Loop = Callable[[], int]


def aec(env: Any) -> Loop:
    """The loop of PettingZoo's own docs. In Black and White each action is a whole move."""

    def loop() -> int:
        env.reset()
        decisions = 0
        for agent in env.agent_iter():
            observation, _, is_over, is_cut_short, _ = env.last()
            is_out = is_over or is_cut_short
            env.step(None if is_out else env.action_space(agent).sample(observation["action_mask"]))
            decisions += not is_out
        return decisions

    return loop


def batched(size: int) -> Loop:
    """It builds every observation and mask."""
    batch = garnet_games.batch_env("black-and-white", size)

    def loop() -> int:
        return sum(len(batch.step(batch.sample()).seats) for _ in range(200))

    return loop


def side_by_side(loops: list[Loop]) -> Loop:
    """Each on a thread of its own."""
    pool = ThreadPoolExecutor(len(loops))
    return lambda: sum(pool.map(lambda loop: loop(), loops))


def goofspiel() -> Loop:
    """It builds no observations."""
    game, rng = pyspiel.load_game("goofspiel(num_cards=9,imp_info=True)"), random.Random(0)

    def loop() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
            else:
                state.apply_actions([rng.choice(state.legal_actions(player)) for player in (0, 1)])
                decisions += 2
        return decisions

    return loop


def rate(loop: Loop) -> float:
    decisions, started = 0, time.perf_counter()
    while (seconds := time.perf_counter() - started) < 1:
        decisions += loop()
    return decisions / seconds


def compare(name: str, ours: Loop, peer: str, theirs: Loop) -> None:
    turns = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    own, other = (statistics.median(rates) for rates in zip(*turns, strict=True))
    print(f"{name} {own:,.0f}, {peer} {other:,.0f}: {own / other:.1f} times")


print(f"Decisions a second from Python, as the median of {ROUNDS} turns each.")
compare(
    "AEC Black and White",
    aec(garnet_games.env("black-and-white")),
    "PettingZoo's Leduc",
    aec(pettingzoo.make("aec", "classic/leduc_holdem-v4")),
)
compare("One batch", batched(BATCH), "OpenSpiel's goofspiel(9)", goofspiel())
compare(
    "A batch on each of two threads",
    side_by_side([batched(BATCH), batched(BATCH)]),
    "goofspiel(9)",
    goofspiel(),
)
