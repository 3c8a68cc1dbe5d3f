"""Seats the agent next to this file in a live room, through the public API.

pip install websockets
python3 client.py http://127.0.0.1:8080/r/CODE NAME
"""

import json
import sys
import uuid
from typing import Any
from urllib.request import Request, urlopen

from agent import choose
from websockets.sync.client import connect

link, name = sys.argv[1:]
api = link.replace("/r/", "/api/v1/rooms/")
with urlopen(
    Request(f"{api}/join", json.dumps({"name": name}).encode(), {"Content-Type": "application/json"})
) as ticket:
    token = json.load(ticket)["token"]

with connect(f"ws{api.removeprefix('http')}/socket") as socket:

    def act(**action: Any) -> None:
        socket.send(json.dumps({"type": "act", "id": uuid.uuid4().hex, "action": action}))

    socket.send(json.dumps({"type": "hello", "token": token}))
    room: dict[str, Any] = {}
    while room.get("status") != "finished":
        try:
            # It acts once the room has been quiet for a moment.
            message = json.loads(socket.recv(timeout=0.1))
        except TimeoutError:
            scene = room.get("scene")
            if not scene or not scene["prompt"]:
                continue
            can_rest = any(form["verb"] == "ready" for form in scene["prompt"]["house"])
            if room["you"] in room["reading"]:
                act(type="begin")
            elif not room["reading"] and (scene["you"] in scene["awaited"] or can_rest):
                act(type="move", prompt=scene["prompt"]["id"], text=choose(scene))
            continue
        if message["type"] == "update":
            room = message["update"]["room"] or room
            for event in message["update"]["events"]:
                print(event["text"])
        elif message["type"] in ("refused", "closed"):
            print(message["reason"], file=sys.stderr)
