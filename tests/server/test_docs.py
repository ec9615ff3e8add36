"""The protocol's page tells the truth."""

import re
import subprocess
import sys
from pathlib import Path

from gorka.server.protocol import INCOMING

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_the_example_program_plays(room):
    [program] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    command = [sys.executable, "-c", program, room().url]
    assert int(subprocess.check_output(command, timeout=60)) != 1000


def test_every_command_and_every_field_of_a_state_is_described(room, company):
    ann, bob = company(room(), "Ann", "Bob")
    ann.move("raise 10")
    bob.turn()
    named = keys_in(bob.you) | set(INCOMING.json_schema()["discriminator"]["mapping"])
    named |= keys_in(bob.move("call").table) | keys_in(ann.do("end_evening").table)
    named -= {"call", "pass", "raise", *ann.table["settings"]["options"]}
    assert {name for name in named if not re.search(f'[`"]{name}[`"]', PAGE)} <= {
        "6c",
        "6d",
        "6h",
        "6s",
    }
