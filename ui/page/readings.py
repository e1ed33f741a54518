"""Changing one clause of an answer's reading by a click."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from team.core.toolbox import Step
from tools.errors import ShelftalkError
from tools.query.answers.clauses import can_be_typed, clauses, options, typed
from tools.query.query import Query
from tools.query.reading import Reading
from tools.results import Clause
from ui.page.actions import Asker, Update
from ui.page.chat import answered
from ui.page.rendering import macros

Said = Annotated[str, Field(min_length=1, max_length=300)]


def menu(asker: Asker, part: str, query: Query, clause: Clause) -> Update:
    choices = options(_reading(asker, query, clause), clause)
    return Update(macros("readings").menu(part, query, clause, choices, can_be_typed(clause)))


def change(asker: Asker, query: Query, said: Said) -> Update:
    asker.visit.throttle()
    message, step = f"Change: {said}", Step(name="query", arguments=query.model_dump(exclude_defaults=True))
    asked_at = datetime.now(UTC)
    reply = asker.team.call(step, asker.visit.user, asker.desk.home.id, asker.conversation, message)
    return answered(asker, message, reply, asked_at)


def retype(asker: Asker, query: Query, clause: Clause, said: Said) -> Update:
    return change(asker, typed(_reading(asker, query, clause), clause, said), said)


def _reading(asker: Asker, query: Query, clause: Clause) -> Reading:
    reading = Reading(asker.desk, query)
    if (clause.field, clause.at) not in [(each.field, each.at) for each in clauses(reading)]:
        raise ShelftalkError("The files have changed since that answer. Ask again.")
    return reading


ACTIONS = [menu, change, retype]
