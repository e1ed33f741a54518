"""Runs one agent's tools for one turn, and keeps their typed results as evidence for the guard."""

import asyncio
import json
import logging
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from autogen_core import CancellationToken
from autogen_core.tools import StaticWorkbench, TextResultContent, ToolResult, ToolSchema
from pydantic import ValidationError

from team.core.roster import Notice
from team.core.settings import problems
from team.core.toolbox import Step
from team.core.turn import Call, Turn
from tools.errors import ShelftalkError, UnclearError

log = logging.getLogger("shelftalk")


def explained(error: Exception) -> Notice:
    """What a user may read of an error. A fault of the code's own goes to the log."""
    if isinstance(error, ShelftalkError):
        return Notice(status="unclear" if isinstance(error, UnclearError) else "error", text=str(error))
    log.error("A message could not be answered", exc_info=error)
    return Notice(status="error", text="Something went wrong while answering that. The log has the details.")


class Workbench(StaticWorkbench):
    def __init__(self, agent: str, turn: Turn) -> None:
        self._own = {tool.name: tool for tool in turn.roster.agents[agent].tools}
        planned = [step.name for step in turn.steps.get(agent, [])] if turn.is_planned else self._own
        self._offered = [tool for name, tool in self._own.items() if name in planned]
        super().__init__([tool.function_tool for tool in self._offered])
        self._agent = agent
        self._turn = turn

    async def list_tools(self) -> list[ToolSchema]:
        """AutoGen would work each schema out again for every call."""
        return [tool.schema for tool in self._offered]

    async def call_tool(
        self,
        name: str,
        arguments: Mapping[str, Any] | None = None,
        cancellation_token: CancellationToken | None = None,
        call_id: str | None = None,
    ) -> ToolResult:
        call = Call(self._agent, Step(name=name, arguments=dict(arguments or {})))
        # Listed before it runs, so that the answer follows the order of the question.
        self._turn.calls.append(call)
        trace = self._turn.trace
        with trace.span(f"tool {name}", **{"gen_ai.tool.name": name}) as span:
            async with self._turn.writing if self._has_written() else nullcontext():
                await asyncio.to_thread(self._run, call)
            span.set_attribute("status", call.failure.status if call.failure else "answered")
            trace.add_text(span, input=json.dumps(call.step.arguments, ensure_ascii=False))
        return ToolResult(name=name, result=[TextResultContent(content=call.text)], is_error=not call.result)

    def _has_written(self) -> bool:
        """Calls run at once, except from the first that writes: each of those must see what came before."""
        return any(
            self._own[call.step.name].writes for call in self._turn.calls if call.step.name in self._own
        )

    def _run(self, call: Call) -> None:
        try:
            result = self._own[call.step.name].call(self._turn.desk, call.step.arguments)
            # Rendered here, because AutoGen waits for ever on a workbench that raises.
            call.text, call.result = result.to_markdown(), result
        except UnclearError as error:
            call.failure, call.choices = explained(error), error.choices
        except ValidationError as error:
            call.failure = Notice(status="unclear", text=f"I could not use that request. {problems(error)}")
        except Exception as error:
            call.failure = explained(error)
        if call.failure:
            call.text = call.failure.text
