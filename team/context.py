"""What a conversation remembers from one message to the next."""

from typing import Any

from pydantic import BaseModel

from tools.desk import Preferences

FOUND = ["<found>"]
"""Stands for the SKUs that earlier steps of the same plan turn out to find."""


class Step(BaseModel, frozen=True):
    """One call that is planned or was made. A name that is no tool is one of the roster's fixed replies."""

    name: str
    arguments: dict[str, Any] = {}


class Context(BaseModel, frozen=True):
    user: str | None = None
    store: str | None = None
    """The asker's own store, not the one last asked about."""
    preferences: Preferences = Preferences()
    steps: list[Step] = []
    """The last calls, which a follow-up such as "and at 104?" repeats."""
    skus: list[str] = []
    supplier_ids: list[str] = []
    choices: list[str] = []
    """SKUs that the last answer asked the user to choose between."""
