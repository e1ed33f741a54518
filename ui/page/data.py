"""The Data tab: importing files, the import report, and the choice of shop."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gradio.utils import get_upload_folder
from markupsafe import escape

from tools.desk import require_approver
from tools.errors import DataError
from tools.importing.questions import ChoiceNeeded
from tools.importing.report import import_report
from tools.importing.vocabulary import REQUIRED, write_templates
from ui.page.actions import Asker, Download, Update
from ui.page.rendering import macros, markdown


def report(asker: Asker) -> Update:
    return Update(macros("data").report(import_report(asker.shop.tables)))


def form(asker: Asker) -> Update:
    return Update(macros("data").form(asker, list(REQUIRED)))


def upload(
    asker: Asker, files: list[Path], choices: dict[str, str] | None = None, merge: bool = False
) -> Update:
    """No upload is kept. After a question, the browser sends the files again with the answers."""

    def tell(step: str) -> None:
        asker.job.progress = escape(step)

    try:
        with _taken(files) as folder:
            require_approver(asker.visit)
            asker.visit.throttle()
            asker.team.load(folder, choices, merge, tell)
    except ChoiceNeeded as needed:
        return Update(macros("data").questions(needed.questions, choices or {}))
    except DataError as error:
        return Update(macros("data").refusal(str(error)))
    asker.team.prepare_shop()
    return Update(stale=["*"], notice=markdown("**Imported.** Check the report against your till."))


def switch(asker: Asker, to_demo: bool) -> Update:
    require_approver(asker.visit)
    asker.team.show_demo(to_demo)
    asker.team.prepare_shop()
    return Update(stale=["*"])


def template(asker: Asker, table: str) -> Update:
    with TemporaryDirectory() as folder:
        paths = [path for path in write_templates(Path(folder)) if path.stem == table]
        return Update(downloads=[Download(path.name, path.read_text("utf-8")) for path in paths])


@contextmanager
def _taken(files: list[Path]) -> Iterator[Path]:
    """Move uploads out of Gradio's folder, to one that is then deleted."""
    uploads = Path(get_upload_folder()).resolve()
    # The browser names these paths, and could name any.
    sent = {path for path in map(Path.resolve, files) if path.parent.parent == uploads and path.is_file()}
    with TemporaryDirectory(prefix="shelftalk-upload-") as folder:
        moved = {shutil.move(path, Path(folder, path.name)) for path in sent}
        if not files or len(moved) < len(files):
            raise DataError("Not every file arrived, or two have the same name. Choose them again.")
        yield Path(folder)


ACTIONS = [report, form, upload, switch, template]
