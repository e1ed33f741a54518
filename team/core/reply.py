"""What the team says to one message."""

from typing import Any, Literal

from pydantic import BaseModel

from tools.charts import Chart
from tools.results import Approval, Citation, Interpretation, Kept, show

Status = Literal["answered", "needs_approval", "unclear", "refused", "error"]


class ToolCall(BaseModel, frozen=True):
    agent: str
    name: str
    arguments: dict[str, Any]
    failed: bool = False


class Choice(BaseModel, frozen=True):
    """One way to answer the team's question. Both texts are plain."""

    label: str
    message: str


class Reply(BaseModel, frozen=True):
    answer: str
    status: Status
    store: str | None = None
    """Where it was asked, for a team that has several places."""
    agents: list[str] = []
    reasons: dict[str, str] = {}
    """Why each agent was chosen."""
    tool_calls: list[ToolCall] = []
    citations: list[Citation] = []
    approvals: list[Approval] = []
    charts: list[Chart] = []
    tables: list[Kept] = []
    interpretations: list[Interpretation] = []
    """How each query was read."""
    choices: list[Choice] = []
    next_questions: list[str] = []
    warnings: list[str] = []
    guard_actions: list[str] = []
    """The names of the guard's rules that changed this answer."""
    stop_reason: str = ""
    model_calls: int = 0
    model_tokens: int = 0
    cached: bool = False
    seconds: float = 0

    def __str__(self) -> str:
        return "\n\n".join([self.answer, *(f"_{warning}_" for warning in self.warnings)])

    def _ipython_display_(self) -> None:
        show(str(self), self.charts)
