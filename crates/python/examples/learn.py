"""Learns Indian Poker against the random bot, with REINFORCE and a linear policy. It needs only NumPy."""

import numpy as np
from numpy.typing import NDArray

import garnet_games

MATCHES = 512
rng = np.random.default_rng(0)


def play(batch: garnet_games.BatchEnv, weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
    """Plays one match in each row. Gives the share that it won, and the policy's gradient."""
    frame, playing, rewards = batch.reset(int(rng.integers(2**63))), np.ones(MATCHES, bool), np.zeros(MATCHES)
    steps = []
    while playing.any():
        seen = np.tanh(frame.observations / 4)
        logits = np.where(frame.masks, seen @ weights, -np.inf)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
        policy = np.exp(logits - logits.max(axis=1, keepdims=True))
        slope = np.eye(logits.shape[1])[actions] - policy / policy.sum(axis=1, keepdims=True)
        steps.append((seen, slope * playing[:, None]))
        frame = batch.step(actions)
        rewards += frame.rewards[:, 0] * playing
        playing &= ~frame.ended
    advantages = (rewards - rewards.mean())[:, None]
    gradient = np.sum([seen.T @ (slope * advantages) for seen, slope in steps], axis=0)
    return float((rewards > 0).mean()), gradient / MATCHES


batch = garnet_games.batch_env("indian-poker", MATCHES, chips=8, bots={1: "random"})
weights = np.zeros((batch.observation_size, len(batch.action_names)))
squares = np.zeros_like(weights)
for number in range(201):
    won, gradient = play(batch, weights)
    squares += gradient**2
    weights += 0.3 * gradient / (np.sqrt(squares) + 1e-8)
    if number % 40 == 0:
        print(f"After {number * MATCHES:,} matches it wins {won:.0%}")
