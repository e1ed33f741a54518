"""The Data tab's list of the words that users have taught for products."""

from pydantic import NonNegativeInt

from tools.functions.settings.nicknames import forget_name, list_names
from ui.page.actions import Asker, Update
from ui.page.lists import Paged
from ui.page.rendering import macros, markdown


def listing(asker: Asker, start: NonNegativeInt = 0) -> Update:
    taught = list_names(asker.desk).nicknames if asker.visit.is_approver else None
    paged = None if taught is None else Paged.of(taught, start)
    return Update(macros("nicknames").listing(paged, asker.shop))


def forget(asker: Asker, word: str) -> Update:
    return Update(stale=["nicknames"], notice=markdown(forget_name(asker.desk, word).to_markdown()))


ACTIONS = [listing, forget]
