"""The guard. It assembles the answer from the evidence, and nothing reaches the user past it."""

from team.core.guard.agent import Guard, Verdict
from team.core.guard.review import review, screen

__all__ = ["Guard", "Verdict", "review", "screen"]
