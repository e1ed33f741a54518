"""What the page's event handlers have in common."""

from typing import Any

Updates = dict[Any, Any]
"""New values, by component. Components that are left out stay as they are."""

PRIVATE: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
