"""What a conversation remembers from one message to the next."""

from pydantic import BaseModel

from team.core.toolbox import Step
from team.core.turn import Turn
from tools.desk import Preferences
from tools.specialists.product import Noted


class Offer(BaseModel, frozen=True):
    """One reading of a message that the reader was unsure of."""

    text: str
    steps: list[Step]


class Context(BaseModel, frozen=True):
    user: str | None = None
    store: str | None = None
    """The asker's own store, not the one last asked about."""
    preferences: Preferences = Preferences()
    steps: list[Step] = []
    """The last calls, which a follow-up such as "and at 104?" repeats."""
    skus: list[str] = []
    supplier_ids: list[str] = []
    choices: list[str] = []
    """SKUs that the last answer asked the user to choose between."""
    offers: list[Offer] = []

    def after(self, turn: Turn, offers: list[Offer]) -> "Context":
        """The context for the next message. Small talk and refusals leave its subject as it was."""
        results = turn.results()
        shown = {choice.message for notice in turn.notices for choice in notice.choices}
        memory: dict[str, object] = {"offers": [offer for offer in offers if offer.text in shown]}
        if noted := [result.preferences for result in results if isinstance(result, Noted)]:
            memory["preferences"] = noted[-1]
        if calls := [call for call in turn.standing_calls() if not isinstance(call.result, Noted)]:
            memory |= {
                # An answer to "which one?" must not repeat the calls that needed no answer.
                "steps": [call.step for call in [call for call in calls if call.choices] or calls],
                "skus": turn.found(),
                "supplier_ids": [id for result in results for id in result.supplier_ids()],
                "choices": [sku for call in calls for sku in call.choices],
            }
        return self.model_copy(update=memory)
