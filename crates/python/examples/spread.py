"""Spreads matches over Ray's workers: random play against the casual bot, in every game. pip install ray"""

import ray

import garnet_games

MATCHES = 20


def score(env: garnet_games.GymEnv) -> float:
    """The environment is pickled on its way to the worker."""
    total = 0.0
    env.action_space.seed(0)
    for seed in range(MATCHES):
        _, info = env.reset(seed=seed)
        is_over = False
        while not is_over:
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            total += reward
    return total / MATCHES


if __name__ == "__main__":
    ray.init()
    games = garnet_games.games()
    scores = ray.get([ray.remote(score).remote(garnet_games.gym_env(game)) for game in games])
    for mean, game in sorted(zip(scores, games, strict=True)):
        print(f"{game:22} {mean:+.2f}")
