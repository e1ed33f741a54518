"""A question as another program sends it: on a line of standard input, or to the server."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from pydantic import BaseModel, Field

from team import Reply
from team.core.chat import Progress

if TYPE_CHECKING:
    # Not at run time, since it would make the command line wait for Gradio.
    from ui.access import Visit

ANY_AGENT = "auto"
STORABLE = r"^[^\x00]*$"
"""PostgreSQL's text cannot hold a NUL."""

Name = Annotated[str, Field(max_length=200, pattern=STORABLE)]


class Question(BaseModel, coerce_numbers_to_str=True):
    message: str
    store: str | None = Field(None, max_length=200)
    conversation: str | None = Field(None, max_length=200)


class ChatRequest(BaseModel, coerce_numbers_to_str=True):
    message: str = Field(pattern=STORABLE, examples=["What is running low?"])
    user_id: Name | None = Field(
        default=None, description="Keeps your own users' conversations apart. It grants nothing."
    )
    store_num: Name | None = Field(default=None, description="The asker's store: its id or name.")
    conversation: Name | None = Field(default=None, description="Messages that share this share context.")
    agent_type: Name = Field(default=ANY_AGENT, description="A specialist's name, or `auto`.")

    async def put_to(self, visit: "Visit", on_progress: Progress | None = None) -> Reply:
        # Never as `user`, which the team takes for a proven identity.
        prefix = f"{quote(self.user_id, safe='')}/" if self.user_id else ""
        return await visit.team.ask_async(
            self.message,
            self.store_num,
            visit.conversation(prefix + self.conversation) if self.conversation else None,
            visit.user,
            on_progress,
            None if self.agent_type == ANY_AGENT else self.agent_type,
        )
