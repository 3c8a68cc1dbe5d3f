"""The games of The Genius as environments: PettingZoo, Gymnasium, batches and text."""

import gymnasium

from garnet_games import _engine
from garnet_games._batch import BatchEnv, Frame
from garnet_games._catalogue import games, rules, seasons, variants
from garnet_games._gym import GymEnv
from garnet_games._text import TextEnv
from garnet_games._zoo import Env, ParallelEnv

__all__ = [
    "BatchEnv",
    "Env",
    "Frame",
    "GymEnv",
    "ParallelEnv",
    "TextEnv",
    "batch_env",
    "env",
    "games",
    "gym_env",
    "parallel_env",
    "rules",
    "seasons",
    "text_env",
    "variants",
]

__version__ = _engine.VERSION

# The names that PettingZoo's users expect.
env = Env
parallel_env = ParallelEnv
gym_env = GymEnv
batch_env = BatchEnv
text_env = TextEnv

gymnasium.register("Garnet-v0", entry_point="garnet_games:GymEnv")
