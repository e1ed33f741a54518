"""Who may fetch which file. Gradio alone would serve any upload or download to whoever has its address."""

import os
import secrets
import shutil
from pathlib import Path

from gradio.utils import get_upload_folder
from gradio_client.utils import strip_invalid_filename_characters

from ui.logins import digest, is_younger

KEPT_SECONDS = 3600


class Downloads:
    """They lie in Gradio's own folder, from which it serves a file without copying it."""

    def __init__(self) -> None:
        self._root = Path(get_upload_folder()).resolve() / "downloads"

    def add(self, owner: str | None, name: str, content: str | bytes) -> Path:
        folder = self._root / f"{_mark(owner)}-{secrets.token_hex(16)}"
        folder.mkdir(mode=0o700, parents=True)
        path: Path = folder / strip_invalid_filename_characters(name)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def is_for(self, owner: str | None, path: str) -> bool:
        """A file with no owner is guarded only by its unguessable address."""
        folder = Path(os.path.normpath(path)).parent
        return folder.parent == self._root and folder.name.partition("-")[0] in (_mark(owner), _mark(None))

    def tidy(self) -> None:
        for folder in self._root.glob("*"):
            if not is_younger(folder, KEPT_SECONDS):
                shutil.rmtree(folder, ignore_errors=True)


def _mark(owner: str | None) -> str:
    return digest(repr(owner))[:32]
