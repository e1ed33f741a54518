"""The review put together: short for a chat, and whole as Markdown or a page to print."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from tools.charts import Chart
from tools.desk import place
from tools.errors import UnclearError
from tools.results import Result, Row
from tools.review import sections
from tools.review.actions import Action, actions
from tools.review.pins import Pin, pins
from tools.review.sections import Section, Week
from tools.text.markdown import bullets, escape, listed, paragraphs, without_offer

ACTIONS = "Actions worth the most"

_PRINTABLE = Path(__file__).with_name("review.html")


@dataclass(frozen=True, eq=False)
class Review(Result):
    week: Week
    sections: list[Section]
    left_out: dict[str, list[str]]
    """The sections that the files cannot fill, by the reason."""
    actions: list[Action]
    answer_to: Callable[[Pin], Result]

    goes_stale = True

    @property
    def title(self) -> str:
        where = f" {place(self.week.store)}" if len(self.week.desk.shop.stores) > 1 else ""
        dates = [
            f", {section.answers[0].reading.period}" for section in self.sections if section.title == "Sales"
        ]
        return f"{self.week.unit.title()}ly review{where}{''.join(dates)}"

    def to_markdown(self) -> str:
        lead, *briefs = [section.brief for section in self.sections if section.brief] or [""]
        missing = [escape(title.lower()) for titles in self.left_out.values() for title in titles]
        return paragraphs(
            f"{self.title}. {lead}",
            bullets(briefs),
            f"{ACTIONS}:" if self.actions else "",
            self._numbered(with_questions=False),
            f"The files can't fill these sections: {listed(missing)}." if missing else "",
            "The Review tab and `shelftalk review` have the whole review, with its pinned answers.",
        )

    def document(self) -> str:
        """The whole review, as Markdown."""
        parts = [(section.title, section.text) for section in self.sections]
        parts[1:1] = [(ACTIONS, self._numbered(with_questions=True))] if self.actions else []
        parts += [(section.title, section.text) for _, section in self.pinned]
        parts += [("Left out", self.omissions())] if self.left_out else []
        return (
            paragraphs(f"# {self.title}", *(f"## {escape(title)}\n\n{text}" for title, text in parts)) + "\n"
        )

    def printable(self) -> str:
        """The whole review, as a page that stands alone."""
        from jinja2 import Template
        from markdown_it import MarkdownIt

        body = MarkdownIt("js-default").disable(["image", "entity", "link"]).render(self.document())
        template: Template = Template(_PRINTABLE.read_text("utf-8"), autoescape=True)
        return template.render(title=self.title.replace("\\", ""), body=body)

    def omissions(self) -> str:
        return bullets(f"{escape(listed(titles))}. {reason}" for reason, titles in self.left_out.items())

    @cached_property
    def pinned(self) -> list[tuple[Pin, Section]]:
        return [(each, self._pinned(each)) for each in pins(self.week.desk)]

    def chart(self) -> Chart | None:
        return self.sections[0].chart

    def next_questions(self) -> list[str]:
        return [action.question for action in self.actions[:3]]

    def rows(self) -> Iterator[Row]:
        """Every figure of the sections, one to a row. Any store whose sales end early comes first."""
        for lag in self.week.lags:
            late = {"section": "Sales still to come", "row": lag.store.name}
            yield {**late, "figure": "last_sold", "against": None, "value": str(lag.last_sale)}
        for section in self.sections:
            for answer in section.answers:
                reading, result = answer.reading, answer.table
                for at in range(len(result)):
                    name = ", ".join(by.value(int(codes[at])).name for by, codes in result.keys.items())
                    for column, figures in result.figures.items():
                        yield {
                            "section": section.title,
                            "row": name or None,
                            "figure": column.name,
                            "against": str(reading.base) if column.role != "value" else None,
                            "value": column.plain(figures[at]),
                        }

    def _numbered(self, with_questions: bool) -> str:
        return "\n".join(
            f"{at}. {action.text}" + (f" Ask “{escape(action.question)}”." if with_questions else "")
            for at, action in enumerate(self.actions, 1)
        )

    def _pinned(self, pin: Pin) -> Section:
        try:
            result = self.answer_to(pin)
        except UnclearError as error:
            return Section(pin.title, f"This has no answer in today's files. {error}")
        return Section(pin.title, without_offer(result.to_markdown()), chart=result.chart())


def review_of(week: Week, answer_to: Callable[[Pin], Result]) -> Review:
    builders: dict[str, Callable[[Week], Section]] = {
        "Sales": sections.sales,
        **{f"By {name}": partial(sections.by_group, name=name) for name in sections.groupings(week)},
        "Risers": partial(sections.movers, is_rise=True),
        "Fallers": partial(sections.movers, is_rise=False),
        "What drove the change": sections.drivers,
        "Stock": sections.stock,
        "Lost sales": sections.lost_sales,
        "Late orders": sections.late_orders,
    }
    filled: list[Section] = []
    left_out: dict[str, list[str]] = {}
    for title, build in builders.items():
        try:
            filled.append(build(week))
        except UnclearError as error:
            left_out.setdefault(str(error), []).append(title)
    if not filled:
        raise UnclearError(next(iter(left_out)))
    shop, worth_doing = week.desk.shop, actions(week)
    if shop.tables.products["cost"].isna().all():
        left_out.setdefault("Ranking them by money needs products' costs.", []).append(ACTIONS)
        if shop.last_sale:
            left_out.setdefault("That needs a cost column in the products file.", []).append(
                "Profit and margin"
            )
    return Review(week, filled, left_out, worth_doing, answer_to)
