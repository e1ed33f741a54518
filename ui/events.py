"""What the page's event handlers have in common."""

from typing import Any

Updates = dict[Any, Any]
"""New values, by component. Components that are left out stay as they are."""

PRIVATE: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}

DIRECT: dict[str, Any] = PRIVATE | {"queue": False}
"""Gradio closes its event stream after each queued event, and can lose a message sent just then."""
