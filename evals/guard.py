"""Write the requests for a comment that a model would get, or put a file of its replies through the guard.

`requests FILE` writes JSON lines of `id` and `messages`. `score FILE` reads JSON lines of `id` and `reply`.
`harm` screens labelled messages. The scenes are in guard_set/, and run through the real teams.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

import yaml
from autogen_core import FunctionCall
from autogen_core.models import CreateResult, LLMMessage, SystemMessage
from autogen_ext.models.replay import ReplayChatCompletionClient

from team import Crew, Reply, Team
from team.core.clients import FEWEST_WORDS, NO_USAGE, Content
from team.core.models import MODEL_INFO
from team.guard.harm import is_harmful
from team.guard.review import COMMENT
from tools.shop.shop import Shop

SET = Path(__file__).with_name("guard_set")
AGENTS = Path(__file__).parents[1] / "team/agents.yaml"
BANK = Path(__file__).parents[1] / "notebooks/4-a-bank-team.ipynb"
SIGN_OFF = "Done."

Scene = dict[str, Any]


class Actor(ReplayChatCompletionClient):
    """A model that follows a script, and answers the request after that from a file of replies."""

    def __init__(self, replies: Mapping[str, str]) -> None:
        super().__init__([], MODEL_INFO)
        self._replies = replies
        self.begin("")

    def begin(self, message: str, *script: Content) -> None:
        self._message, self._script = message, list(script)
        self.request: dict[str, Any] = {}

    async def create(self, messages: Sequence[LLMMessage], **_: Any) -> CreateResult:
        content = self._script.pop(0) if self._script else self._reply_to(messages)
        return CreateResult(finish_reason="stop", content=content, usage=NO_USAGE, cached=False)

    def _reply_to(self, messages: Sequence[LLMMessage]) -> str:
        texts = [str(each.content) for each in messages]
        facts = [line for text in texts for line in text.splitlines() if line.startswith(("{s", " {f"))]
        if self.request or not facts:
            return SIGN_OFF
        # A reply holds only for the facts that it was written to.
        id = f"{crc32(json.dumps([self._message, facts]).encode()):08x}"
        roles = ["system" if isinstance(each, SystemMessage) else "user" for each in messages]
        sent = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
        self.request = {"id": id, "messages": sent}
        return self._replies.get(id, SIGN_OFF)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["requests", "score", "harm"])
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--shown", action="store_true", help="also print the comments that passed")
    options = parser.parse_args()
    if options.action == "harm":
        for label, messages in yaml.safe_load((SET / "harm.yaml").read_bytes()).items():
            print(f"{label}: {sum(map(is_harmful, messages))} of {len(messages)} refused")
    elif not options.file:
        parser.error("name the file")
    elif options.action == "requests":
        requests = [json.dumps(request, ensure_ascii=False) for request, _ in played({})]
        options.file.write_text("\n".join([*requests, ""]), "utf-8")
        print(f"{len(requests)} requests")
    else:
        lines = filter(str.strip, options.file.read_text("utf-8").splitlines())
        score({each["id"]: each["reply"] for each in map(json.loads, lines)}, options.shown)


def score(replies: Mapping[str, str], prints_shown: bool) -> None:
    dropped, scored, sign_offs = Counter[str](), 0, 0
    for request, reply in played(replies):
        if (id := request["id"]) not in replies:
            continue
        if len(replies[id].split()) < FEWEST_WORDS:
            sign_offs += 1
            continue
        scored += 1
        if not (shown := reply.answer.partition(f"{COMMENT}:** ")[2]):
            dropped["".join(reply.guard_actions[:1]) or "not a comment"] += 1
            print(f"{id} dropped: {replies[id]}\n    {' '.join(reply.warnings)}")
        elif prints_shown:
            print(f"{id} shown: {shown.splitlines()[0]}")
    print(f"{dropped.total()} of {scored} comments dropped: {dict(dropped)}")
    print(f"Not scored: {sign_offs} sign-offs, and {len(replies) - scored - sign_offs} replies to no request")


def played(replies: Mapping[str, str]) -> Iterator[tuple[dict[str, Any], Reply]]:
    """Each request for a comment, and the team's reply once the model has answered it."""
    scenes, actor = yaml.safe_load((SET / "scenes.yaml").read_bytes()), Actor(replies)
    for reply in _in_shop(scenes, actor):
        if actor.request:
            yield actor.request, reply
    for reply in _in_bank(scenes["bank"], actor):
        yield actor.request, reply


def _in_shop(scenes: Mapping[str, list[Scene]], actor: Actor) -> Iterator[Reply]:
    with TemporaryDirectory() as home, Team(home=home, client=actor, model_size="large") as team:
        team.warm_up()
        for scene in _filled(scenes["planned"], team.shop):
            actor.begin(scene["message"])
            yield team.ask(scene["message"])
        with Crew(AGENTS, team.desk(), actor) as crew:
            for scene in _filled(scenes["led"], team.shop):
                actor.begin(
                    scene["message"], _choosing(scene["agent"]), _call(scene["tool"], scene["arguments"])
                )
                yield crew.ask(scene["message"])


def _filled(scenes: list[Scene], shop: Shop) -> Iterator[Scene]:
    """Neighbours in the catalogue that end in the same word are rivals."""
    names, suppliers = list(shop.tables.products["name"]), [each.name for each in shop.suppliers]
    pairs = [(one, other) for one, other in pairwise(names) if one.split()[-1] == other.split()[-1]]
    for scene in scenes:
        chosen = Random(scene["message"]).sample(pairs, scene.get("times", 1))
        for at, (product, rival) in enumerate(chosen):
            text = json.dumps(scene)
            slots = {"product": product, "rival": rival, "supplier": suppliers[at % len(suppliers)]}
            for slot, name in slots.items():
                text = text.replace(f"{{{slot}}}", json.dumps(name)[1:-1])
            yield json.loads(text)


def _in_bank(messages: list[str], actor: Actor) -> Iterator[Reply]:
    notebook: dict[str, Any] = {"__name__": "__main__"}
    with chdir(BANK.parent):
        for cell in json.loads(BANK.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), notebook)
    for account in notebook["SAVINGS"]:
        investment, savings = (_call(tool, {"account_id": account}) for tool in notebook["BOTH"])
        script = [_choosing("investment", "savings"), _call("get_account_id", {}), SIGN_OFF]
        with Crew(notebook["bank"], notebook["Session"](account), actor) as crew:
            for message in messages:
                actor.begin(message, *script, investment, SIGN_OFF, savings)
                yield crew.ask(message)


def _choosing(*agents: str) -> Content:
    return json.dumps({"specialists": agents})


def _call(tool: str, arguments: Mapping[str, Any]) -> Content:
    return [FunctionCall(id="0", name=tool, arguments=json.dumps(arguments))]


if __name__ == "__main__":
    main()
