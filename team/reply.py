"""What the team says to one message."""

from typing import Any, Literal

from pydantic import BaseModel

from tools.results import Approval, Citation

Status = Literal["answered", "needs_approval", "unclear", "refused", "error"]


class ToolCall(BaseModel, frozen=True):
    agent: str
    name: str
    arguments: dict[str, Any]
    failed: bool = False


class Reply(BaseModel, frozen=True):
    answer: str
    status: Status
    agents: list[str] = []
    tool_calls: list[ToolCall] = []
    citations: list[Citation] = []
    approvals: list[Approval] = []
    warnings: list[str] = []
    stop_reason: str = ""
    model_calls: int = 0
    cached: bool = False
    seconds: float = 0

    def __str__(self) -> str:
        return "\n\n".join([self.answer, *(f"_{warning}_" for warning in self.warnings)])

    def _repr_markdown_(self) -> str:
        return str(self)
