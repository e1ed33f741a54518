"""The bar above the tabs: the store, the data's date, the model and who is signed in."""

from ui.page.actions import Asker, Update
from ui.page.rendering import macros


def show(asker: Asker) -> Update:
    return Update(macros("header").status(asker, asker.team.model_standing()))


ACTIONS = [show]
