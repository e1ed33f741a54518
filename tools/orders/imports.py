"""A shop's imports in the database: those that were only previewed, those that stand, and those undone."""

from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, insert, select, update

from tools.orders.schema import imports
from tools.shop.changes import Change
from tools.text.markdown import bullets, day, harmless, listed, paragraphs

State = Literal["previewed", "imported", "undone"]

IMPORTER = "import"
"""The user on record for what the files say of an order."""
MOST_UNDONE = 3
"""How many imports back the tables are kept."""

_MOST_NAMED = 6


@dataclass(frozen=True)
class Import:
    user: str
    before: str | None
    after: str
    """Like `before`, a snapshot's version."""
    files: list[str]
    changes: list[Change] = field(default_factory=list)
    surprises: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    """What each answer that was used means, by its question's key."""
    choices: dict[str, str] = field(default_factory=dict)
    """The answers that it adds to those that are remembered."""
    has_counts: bool = True
    undated: dict[str, int] = field(default_factory=dict)
    """For a digest of each store's undated counts, how many figures they changed."""
    is_folder: bool = False
    orders: list[dict[str, Any]] = field(default_factory=list)
    """The orders that it changed, as they were."""
    state: State = "previewed"
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    id: int = 0

    @property
    def title(self) -> str:
        more = [f"{len(self.files) - _MOST_NAMED:,} more"] if self.files[_MOST_NAMED:] else []
        return listed([*self.files[:_MOST_NAMED], *more])

    @property
    def byline(self) -> str:
        return f"{self.state.capitalize()} on {day(self.at)}, {self.at:%H:%M} UTC, by {self.user}"

    @property
    def effects(self) -> list[Change]:
        """What the import does to the tables or, once it is undone, what undoing it did."""
        return [change.undone() for change in self.changes] if self.state == "undone" else self.changes

    @property
    def examples(self) -> list[str]:
        """The rows that a preview shows, to decide by."""
        rows = [f"In {x.name}, {row}" for x in self.changes for row in x.examples]
        return rows if self.state == "previewed" else []

    def __str__(self) -> str:
        changes = list(map(str, self.effects)) or ["Read again." if self.is_folder else "Nothing changes."]
        sections = {
            f"{self.title}. {self.byline}": changes,
            "For example": self.examples,
            "Surprising": self.surprises,
            "Notes": [note for note in self.notes if note not in self.surprises],
            "Answers used": list(self.answers.values()),
        }
        return harmless(
            paragraphs(*(f"{title}:\n{bullets(lines)}" for title, lines in sections.items() if lines))
        )


class Imports:
    def __init__(self, connection: Connection, shop: str) -> None:
        self._connection = connection
        self._shop = shop

    def latest(self, *states: State, most: int | None = None) -> list[Import]:
        """The newest first."""
        query = select(imports).filter_by(shop=self._shop).where(imports.c.state.in_(states))
        return list(map(_record, self._connection.execute(query.order_by(imports.c.id.desc()).limit(most))))

    def previewed(self, id: int) -> Import | None:
        row = self._connection.execute(
            select(imports).filter_by(shop=self._shop, id=id, state="previewed")
        ).first()
        return _record(row) if row else None

    def save(self, record: Import) -> Import:
        details = asdict(record)
        id, row = (
            details.pop("id"),
            {name: details.pop(name) for name in ("state", "at", "user", "before", "after")},
        )
        statement = update(imports).filter_by(id=id) if id else insert(imports)
        saving = statement.values(shop=self._shop, details=details, **row).returning(imports.c.id)
        return replace(record, id=self._connection.execute(saving).scalar_one())


def _record(row: Any) -> Import:
    details = row.details | {"changes": [Change(**change) for change in row.details["changes"]]}
    return Import(row.user, row.before, row.after, **details, state=row.state, at=row.at, id=row.id)
