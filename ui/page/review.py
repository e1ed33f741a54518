"""The Review tab: last week, what is most worth doing, and the pinned answers."""

from typing import Any, Literal

from team.core.toolbox import Step
from tools.errors import ShelftalkError, UnclearError
from tools.functions.ordering.drafting import draft_due_reorders
from tools.functions.review import PINNABLE, weekly_review
from tools.review import pins
from tools.review.review import Review
from ui.page.actions import OUT_OF_DATE, Asker, Download, Update
from ui.page.orders import drafting_notice
from ui.page.rendering import macros


def show(asker: Asker, is_own_store: bool = False) -> Update:
    try:
        return Update(macros("review").review(asker, _review(asker, is_own_store), is_own_store))
    except UnclearError as error:
        return Update(macros("review").nothing(str(error)))


def behind(asker: Asker, part: str, tool: str, arguments: dict[str, Any]) -> Update:
    """The draft or list that an action is about."""
    if tool not in (*PINNABLE, "show_order"):
        raise ShelftalkError(OUT_OF_DATE)
    reply = asker.team.call(Step(name=tool, arguments=arguments), asker.visit.user, asker.desk.home.id)
    return Update(macros("review").behind(asker, part, tool, arguments, reply))


def draft(asker: Asker, supplier: str, store: str) -> Update:
    drafted = draft_due_reorders(asker.desk, store, supplier=supplier)
    return Update(stale=["review"], notice=drafting_notice(drafted, "in the Orders tab"))


def download(asker: Asker, is_own_store: bool, kind: Literal["page", "excel"]) -> Update:
    review = _review(asker, is_own_store)
    file = (
        Download("review.html", review.printable())
        if kind == "page"
        else Download.excel("review", [review.frame()])
    )
    return Update(downloads=[file])


def unpin(asker: Asker, id: int) -> Update:
    pins.unpin(asker.desk, id)
    return Update(stale=["review", "transcript"])


def _review(asker: Asker, is_own_store: bool) -> Review:
    return weekly_review(asker.desk, asker.desk.home.id if is_own_store else "")


ACTIONS = [show, behind, draft, download, unpin]
