"""What each release pickled and offered, kept in `frozen/`. As a script, it adds to the given folder."""

import gzip
import inspect
import json
import pickle
import sys
from pathlib import Path

import pytest
from test_states import KINDS, batch

import garnet_games

RELEASES = sorted((Path(__file__).parents[3] / "frozen").iterdir())


def arguments():
    """Those of every public function, class and method."""
    found = {name: getattr(garnet_games, name) for name in garnet_games.__all__}
    for name, kind in list(found.items()):
        for method, member in inspect.getmembers(kind, inspect.isfunction) if inspect.isclass(kind) else []:
            if member.__module__.startswith("garnet_games") and not method.startswith("_"):
                found[f"{name}.{method}"] = member
    return {name: list(inspect.signature(member).parameters) for name, member in found.items()}


def layout(game, variant):
    """What a trained policy depends on."""
    env = garnet_games.env(game, variant=variant)
    return [env.action_names, list(env.observation_space(env.possible_agents[0])["observation"].shape)]


def freeze(folder):
    variants = [(game, variant) for game in garnet_games.games() for variant in garnet_games.variants(game)]
    names = {"arguments": arguments(), "layouts": [[*each, layout(*each)] for each in variants]}
    (folder / "python.json.gz").write_bytes(gzip.compress(json.dumps(names).encode(), mtime=0))
    pickles = {}
    for step, make in KINDS.items():
        env = make()
        env.reset(seed=5)
        for _ in range(5):
            step(env)
        pickles[step.__name__] = env, None if step is batch else env.script()
    (folder / "environments.pickle.gz").write_bytes(gzip.compress(pickle.dumps(pickles), mtime=0))


@pytest.mark.parametrize("release", RELEASES)
def test_no_argument_or_layout_has_changed(release):
    frozen, now = json.loads(gzip.decompress((release / "python.json.gz").read_bytes())), arguments()
    for name, before in frozen["arguments"].items():
        assert [argument for argument in now[name] if argument in before] == before, name
    for game, variant, before in frozen["layouts"]:
        assert layout(game, variant) == before, (game, variant)


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("step", KINDS)
def test_a_pickle_opens_where_it_was_and_goes_on(release, step):
    env, script = pickle.loads(gzip.decompress((release / "environments.pickle.gz").read_bytes()))[
        step.__name__
    ]
    assert step is batch or env.script() == script
    assert step(env)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
