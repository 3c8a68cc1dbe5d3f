"""An agent for `garnet arena` and `garnet join`. It fills in one of its legal moves at random."""

import json
import random
import sys
from typing import Any


def fill(choices: dict[str, Any]) -> str:
    match choices["type"]:
        case "range":
            return str(random.randint(choices["low"], choices["high"]))
        case "among":
            return str(random.choice(choices["values"]))
        case "several":
            count = random.randint(choices["fewest"], choices["most"])
            return " ".join(random.sample(choices["from"], count)) or "nothing"
        case _:
            return str(random.choice(choices["candidates"]))


def choose(scene: dict[str, Any]) -> str:
    prompt = scene["prompt"]
    forms = prompt["moves"] + [form for form in prompt["house"] if form["verb"] in ("ready", "first")]
    if not forms:
        return "wait"
    form = random.choice(forms)
    slots = iter(form["slots"])
    words = form["usage"].split()
    return " ".join(fill(next(slots)["choices"]) if word.isupper() else word for word in words)


if __name__ == "__main__":
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            print(json.dumps({"id": message["id"], "move": choose(message["scene"])}), flush=True)
