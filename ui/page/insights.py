"""The Insights tab: how the team is being used, and where it falls short."""

from team.usage import MOST_STUDIED, insights
from ui.page.actions import Asker, Update
from ui.page.rendering import macros


def show(asker: Asker) -> Update:
    figures = insights(asker.team.conversations.latest(MOST_STUDIED))
    topics = {name: tool.description.partition(".")[0] for name, tool in asker.team.roster.tools.items()}
    return Update(macros("insights").figures(figures, topics, asker.visit.is_approver))


ACTIONS = [show]
