"""Who may fetch which file. Gradio alone would serve any upload or download to whoever has its address."""

import os
import secrets
import shutil
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from fastapi import HTTPException, Request
from gradio.utils import get_upload_folder
from gradio_client.utils import is_file_obj, strip_invalid_filename_characters, traverse

from ui.logins import digest, is_younger

FILE, UPLOAD = "/gradio_api/file=", "/gradio_api/upload"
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
        folder = _folder(path)
        return folder.parent == self._root and folder.name.partition("-")[0] in (_mark(owner), _mark(None))

    async def check_inputs(self, request: Request) -> None:
        """Gradio would fetch any web address, or read anyone's download, that an event names as a file."""

        def check(file: dict[str, str]) -> None:
            is_upload = _folder(file["path"]).parent == self._root.parent
            if not (is_upload or self.is_for(request.state.caller.owner, file["path"])):
                raise HTTPException(HTTPStatus.FORBIDDEN, "Upload the file first.")

        if request.method == "POST" and request.scope["path"] != UPLOAD:
            with suppress(ValueError):
                traverse(await request.json(), check, is_file_obj)

    def tidy(self) -> None:
        for folder in self._root.glob("*"):
            if not is_younger(folder, KEPT_SECONDS):
                shutil.rmtree(folder, ignore_errors=True)


def _folder(path: str) -> Path:
    return Path(os.path.normpath(path)).parent


def _mark(owner: str | None) -> str:
    return digest(repr(owner))[:32]
