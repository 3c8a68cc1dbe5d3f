import pytest

import garnet_games


def test_a_duel_with_speech_notes_and_a_retry():
    env = garnet_games.text_env("black-and-white", tiles=3, first="Onyx")
    env.reset(seed=0)
    assert env.names == ["Onyx", "Jade"]
    assert env.step("play 7") == (False, {"refusal": 'In "play TILE", TILE must be 0, 1 or 2.'})
    assert env.get_observation()[0] == 0
    env.step("Let me think.\nNOTES: led the 2\nSAY: Only a zero\nMOVE: play 2")
    player, observation = env.get_observation()
    assert player == 1
    assert '[CHAT] Onyx to Hall: "Only a zero"' in observation
    assert "led the 2" not in observation
    env.step("[play 1]", say="Liar", to="Onyx")
    assert "# Your notes\nled the 2" in env.get_observation()[1]
    assert {"type": "chat", "from": "Jade", "to": ["Onyx"], "text": "Liar"} in env.turn()["news"]
    env.step("play 1")
    assert env.step("play 0") == (True, {"refusal": None})
    rewards, results = env.close()
    assert rewards == {0: 1, 1: -1}
    assert (results[0]["place"], results[0]["conduct"]["illegal"]) == (1, 1)
    with pytest.raises(RuntimeError, match="over"):
        env.step("play 2")


def test_a_season_ends_with_one_champion_even_if_the_agent_talks_nonsense():
    env = garnet_games.text_env(
        "party", seats=4, minutes=30, retries=0, bots=dict.fromkeys([1, 2, 3], "random")
    )
    env.reset(seed=0)
    while not env.done:
        assert env.get_observation()[0] == 0
        env.step("nonsense")
    assert [result["place"] for result in env.close()[1].values()].count(1) == 1
