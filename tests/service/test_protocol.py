"""PROTOCOL.md, replayed against the real host."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from gistmark.errors import Code
from gistmark.service.tasks import TASKS

PROTOCOL = (Path(__file__).parents[2] / "native-messaging/PROTOCOL.md").read_text()
EXCHANGES = re.findall(r"```exchange\n(.*?)```", PROTOCOL, re.DOTALL)


def fits(actual, shown):
    if isinstance(shown, dict):
        return all(key in actual and fits(actual[key], value) for key, value in shown.items())
    return shown in ("…", actual)


@pytest.mark.parametrize("exchange", EXCHANGES, ids=range(len(EXCHANGES)))
def test_example(host, exchange):
    for arrow, text in re.findall(r"([→←])([^→←]+)", exchange):
        shown = json.loads(text)
        if arrow == "→":
            host.send(shown)
        else:
            actual = host.wait_for(shown["type"], "result")
            assert fits(actual, shown), actual


def test_every_code_and_task_is_described():
    assert len(EXCHANGES) >= 5
    for name in (*get_args(Code), *TASKS):
        assert f"| `{name}` |" in PROTOCOL
