import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from websockets.sync.client import connect

EXAMPLES = Path(__file__).parents[3] / "examples"
GARNET = os.environ.get("GARNET_BINARY", "")

needs_binary = pytest.mark.skipif(not GARNET, reason="set GARNET_BINARY to the garnet binary")


@needs_binary
def test_the_example_agent_makes_only_legal_moves(tmp_path):
    command = json.dumps([sys.executable, str(EXAMPLES / "agent.py")])
    games = "['indian-poker', { id = 'one-two-three', seats = 4 }]"
    (tmp_path / "cup.toml").write_text(
        f"deals = 1\nlaps = 4\ngames = {games}\n[agents.mine]\ncommand = {command}"
    )
    standings = json.loads(subprocess.check_output([GARNET, "arena", tmp_path / "cup.toml", "--json"]))
    [conduct] = [row["conduct"] for row in standings["entrants"] if row["name"] == "mine"]
    assert conduct["replies"] > 10
    assert (conduct["illegal"], conduct["unanswered"]) == (0, 0)


@needs_binary
def test_the_example_client_plays_a_live_match(tmp_path):
    serve = [GARNET, "serve", "--listen", "127.0.0.1:0", "--pace", "0", "--data", tmp_path]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = server.stdout.readline().split()[-1]
            room = json.dumps({"game": "black-and-white", "name": "Host", "hosting": True}).encode()
            with urlopen(
                Request(f"{origin}/api/v1/rooms", room, {"Content-Type": "application/json"})
            ) as answer:
                ticket = json.load(answer)
            command = [sys.executable, EXAMPLES / "client.py", f"{origin}/r/{ticket['code']}", "Rob"]
            client = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            with connect(
                f"ws{origin.removeprefix('http')}/api/v1/rooms/{ticket['code']}/socket", max_queue=None
            ) as host:
                host.send(json.dumps({"type": "hello", "token": ticket["token"]}))
                while "Rob" not in host.recv(timeout=60):
                    pass
                for change in [{"type": "fill", "seats": 2, "bot": "casual"}, {"type": "start"}]:
                    action = {"type": "lobby", "change": change}
                    host.send(json.dumps({"type": "act", "id": change["type"], "action": action}))
                story = client.communicate(timeout=60)[0]
        finally:
            server.kill()
    assert client.returncode == 0
    assert "Your tile is the" in story
    assert story.endswith(("Onyx wins.\n", "You win.\n"))
