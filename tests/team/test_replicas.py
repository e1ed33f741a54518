"""Two real processes on one PostgreSQL, each with its own home and cache, sharing only the snapshots."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import pytest

from tests.corner_shop import edit, write_corner_shop

COMMAND = Path(sys.executable).with_name("shelftalk")
STOCK, BUY_LIST = "How many green tea do we have?", "Show the buy list"


class Replica:
    def __init__(self, home, shop, files, stack):
        home.mkdir()
        (home / "snapshots").symlink_to(home.with_name("volume"))
        self._options = {
            "text": True,
            "stdout": subprocess.PIPE,
            "env": os.environ
            | {
                "SHELFTALK_HOME": str(home),
                "SHELFTALK_SHOP": shop,
                "SHELFTALK_DATA": str(files),
                "SHELFTALK_DATABASE_URL": os.environ["SHELFTALK_TEST_DATABASE_URL"],
            },
        }
        self._process = stack.enter_context(
            subprocess.Popen([COMMAND, "ask", "--jsonl"], stdin=subprocess.PIPE, **self._options)
        )

    def ask(self, message, **question):
        print(json.dumps({"message": message, **question}), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def run(self, *arguments):
        return subprocess.run([COMMAND, *arguments], **self._options).returncode


@pytest.mark.postgres
def test_replicas_share_orders_and_conversations_and_serve_nothing_stale(tmp_path, files):
    def both_say(question, words):
        """The second asking must come from the cache, or the next change would prove nothing."""
        for replica in (one, other):
            first, second = replica.ask(question), replica.ask(question)
            assert words in first["answer"]
            assert (second["cached"], second["answer"]) == (True, first["answer"])

    (tmp_path / "volume").mkdir()
    with ExitStack() as stack:
        shop = uuid4().hex
        one, other = (Replica(tmp_path / name, shop, files, stack) for name in ("one", "other"))

        one.ask("How many green tea at Hilltop?", conversation="shared")
        assert "33 on hand" in other.ask("what about COF-500", conversation="shared")["answer"]

        (id,) = {replica.ask("Reorder the green tea")["approvals"][0]["id"] for replica in (one, other)}
        both_say(STOCK, "None on order")
        assert [replica.run("orders", "approve", id) for replica in (one, other)] == [0, 1]
        both_say(STOCK, "60 on order")

        both_say(BUY_LIST, "| 14 |")
        assert other.run("set", "pack-size", "25", "--sku", "COF-500") == 0
        both_say(BUY_LIST, "| 25 |")

        both_say(STOCK, "10 on hand")
        edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,9,")
        both_say(STOCK, "9 on hand")

        next_week = write_corner_shop(tmp_path / "next-week")
        edit(next_week / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,3,")
        assert one.run("plan", "--data", next_week) == 0
        both_say(STOCK, "3 on hand")
