"""The Insights tab: how the team is being used, and where it falls short."""

from team.usage import MOST_STUDIED, insights
from ui.page.actions import Asker, Update
from ui.page.rendering import macros


def show(asker: Asker) -> Update:
    figures = insights(asker.team.conversations.latest(MOST_STUDIED))
    return Update(macros("insights").figures(figures, asker.visit.is_approver))


ACTIONS = [show]
