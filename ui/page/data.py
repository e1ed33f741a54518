"""The Data tab: importing files, the import report, and the choice of shop."""

from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import escape
from pydantic import BaseModel, Json

from tools.desk import ALL_STORES, require_approver
from tools.errors import DataError
from tools.functions.counting import doubts
from tools.importing.files.mapping import PageMapping, as_mapping_file, page_mapping
from tools.importing.questions import MAPPING_FILE, ChoiceNeeded
from tools.importing.report import import_report
from tools.importing.samples import Sample
from tools.importing.vocabulary import LABELS, REQUIRED, SPELLINGS, write_templates
from tools.text.markdown import counted
from ui.auth.gate import largest_upload
from ui.page.actions import Asker, Download, Update
from ui.page.rendering import macros, markdown
from ui.page.uploads import taken

MOST_IMPORTS, MOST_SAMPLES = 10, 30
_FIELDS = {table: {name: LABELS[name] for name in fields} for table, fields in SPELLINGS.items()}


class Correction(BaseModel):
    """One choice in a file's grid: what the file holds or, given a header, what that column is."""

    key: str
    mapping: PageMapping
    header: str | None = None
    choice: str

    @property
    def answer(self) -> str:
        if self.header is not None:
            return self.mapping.with_column(self.header, self.choice).model_dump_json()
        return self.choice and self.mapping.with_table(self.choice).model_dump_json()


def report(asker: Asker) -> Update:
    return Update(macros("data").report(import_report(asker.shop.tables), LABELS))


def form(asker: Asker) -> Update:
    return Update(macros("data").form(asker, list(REQUIRED), largest_upload(asker.team.settings)))


def history(asker: Asker) -> Update:
    imports, answers = asker.team.imports(MOST_IMPORTS), asker.team.answers()
    meanings = {key: meaning for each in reversed(imports) for key, meaning in each.answers.items()}
    remembered = {
        key: str(page_mapping(key, answer) or meanings.get(key, f"{key}: {answer}"))
        for key, answer in answers.items()
    }
    return Update(macros("data").history(asker, imports, remembered))


def upload(
    asker: Asker,
    files: list[Path],
    choices: dict[str, str] | None = None,
    replace: dict[str, bool] | None = None,
    correction: Json[Correction] | None = None,
) -> Update:
    """Show what the files would change. No upload is kept: after a question, the browser sends them again."""

    def tell(step: str) -> None:
        asker.job.tell(escape(step))

    replaced, choices, page = list(replace or ()), dict(choices or {}), macros("data")
    samples: list[Sample] = []
    if correction:
        choices[correction.key] = correction.answer
    questions, refusal, preview = [], "", None
    try:
        with taken(files) as folder:
            require_approver(asker.visit)
            asker.visit.throttle()
            preview = asker.team.preview(
                folder, choices, "all" not in replaced, tell, replaced, asker.visit.user, samples.append
            )
    except ChoiceNeeded as needed:
        questions = needed.questions
    except DataError as error:
        refusal = str(error)
    columns = page.columns(samples[:MOST_SAMPLES], _FIELDS, correction.key if correction else "")
    return Update(page.reading(questions, choices, refusal, columns) + page.preview(preview))


def accept(asker: Asker, id: int) -> Update:
    require_approver(asker.visit)
    asker.team.accept(id, asker.visit.user)
    asker.team.prepare_shop()
    asked = len(doubts(asker.team.any_desk(), ALL_STORES))
    questions = f" The Orders tab has {counted(asked, 'question')} about stock." if asked else ""
    return Update(
        stale=["*"], notice=markdown(f"**Imported.** Check the report against your till.{questions}")
    )


def undo(asker: Asker, id: int) -> Update:
    require_approver(asker.visit)
    undone = asker.team.undo_import(id, asker.visit.user)
    asker.team.prepare_shop()
    return Update(stale=["*"], notice=escape(f"Undone: {undone.title}. The shop is as it was before."))


def forget(asker: Asker, key: str) -> Update:
    require_approver(asker.visit)
    asker.team.forget_answer(key)
    return Update(stale=["imports"], notice=markdown("**Forgotten.** The next such file asks again."))


def mapping_file(asker: Asker) -> Update:
    return Update(downloads=[Download(MAPPING_FILE, as_mapping_file(asker.team.answers()))])


def switch(asker: Asker, to_demo: bool) -> Update:
    require_approver(asker.visit)
    asker.team.show_demo(to_demo)
    asker.team.prepare_shop()
    return Update(stale=["*"])


def template(asker: Asker, table: str) -> Update:
    with TemporaryDirectory() as folder:
        paths = [path for path in write_templates(Path(folder)) if path.stem == table]
        return Update(downloads=[Download(path.name, path.read_text("utf-8")) for path in paths])


ACTIONS = [report, form, history, upload, accept, undo, forget, mapping_file, switch, template]
