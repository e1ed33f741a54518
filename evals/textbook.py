"""The baseline: AutoGen as in its tutorial. The model selects, calls, words the answer and judges it."""

import asyncio
import time
from collections import defaultdict
from functools import partial
from typing import Any

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.conditions import SourceMatchTermination
from autogen_agentchat.messages import TextMessage
from autogen_agentchat.teams import SelectorGroupChat
from autogen_core.models import ChatCompletionClient
from autogen_core.tools import FunctionTool

from team import Reply, Team
from team.core.models import Models
from tools.results import Result

TOOLS = (
    "find_product_by_sku find_product_details_by_description find_store_inventory_by_sku find_low_stock "
    "draft_reorder product_comparison sales_history rank_products forecast_demand supplier_record "
    "rank_suppliers search_supplier_documents search_guides"
).split()
"""Only the everyday ones. Each further schema would slow the baseline, and so flatter Shelftalk."""
JUDGE = "You check a colleague's answer. Say APPROVED if it answers the question, and otherwise REJECTED."
DEADLINE_SECONDS = 180


class Textbook:
    def __init__(self, team: Team) -> None:
        self._team = team
        self._runner = asyncio.Runner()
        self._client: ChatCompletionClient = Models(team.settings).client(str(team.model))
        self._said: dict[str, list[TextMessage]] = defaultdict(list)

    def ask(self, message: str, store: str, conversation: str) -> Reply:
        started, results = time.perf_counter(), list[Result]()
        said = self._said[conversation]
        said.append(TextMessage(content=message, source="user"))
        try:
            run = self._chat(store, results).run(task=said, output_task_messages=False)
            outcome = self._runner.run(asyncio.wait_for(run, DEADLINE_SECONDS))
        except (RuntimeError, TimeoutError):
            return Reply(answer="", status="error", seconds=time.perf_counter() - started)
        *answers, verdict = [each for each in outcome.messages if isinstance(each, TextMessage)]
        said += answers
        return Reply(
            answer="\n\n".join(each.content for each in answers),
            status="refused" if "REJECTED" in verdict.content else "answered",
            citations=[citation for result in results for citation in result.citations()],
            approvals=[approval for result in results for approval in result.approvals()],
            # One more for the selection, whose usage no message carries.
            model_calls=1 + sum(bool(each.models_usage) for each in outcome.messages),
            seconds=time.perf_counter() - started,
        )

    def _chat(self, store: str, results: list[Result]) -> SelectorGroupChat:
        desk, specialists = self._team.desk(store), self._team.roster.agents

        class TextTool(FunctionTool):
            def return_value_as_string(self, value: Any) -> str:
                results.append(value)
                return str(value.to_markdown())

        agents = [
            AssistantAgent(
                name,
                self._client,
                tools=[
                    TextTool(partial(t.function, desk), t.description, t.name)
                    for t in own.tools
                    if t.name in TOOLS
                ],
                description=own.description,
                system_message=own.prompt,
                reflect_on_tool_use=True,
            )
            for name, own in specialists.items()
        ]
        return SelectorGroupChat(
            [*agents, AssistantAgent("judge", self._client, system_message=JUDGE)],
            self._client,
            candidate_func=lambda thread: (
                ["judge"] if thread[-1].source in specialists else list(specialists)
            ),
            termination_condition=SourceMatchTermination(["judge"]),
            allow_repeated_speaker=True,
            max_turns=4,
        )
