"""The team of agents: who speaks, what is checked, and what needs a person's approval."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# Runtime spans would hold whole questions and answers, and cost time on every turn.
os.environ.setdefault("AUTOGEN_DISABLE_RUNTIME_TRACING", "true")

if TYPE_CHECKING:
    from team.core.crew import Crew
    from team.core.reply import Reply
    from team.settings import Settings
    from team.team import Team

__all__ = ["Crew", "Reply", "Settings", "Team"]
_MODULES = {"Crew": "core.crew", "Reply": "core.reply", "Settings": "settings", "Team": "team"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that importing one small module does not import AutoGen.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"team.{_MODULES[name]}"), name)
