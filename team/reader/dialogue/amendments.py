"""A reply that settles the last message: a pick from "which one?", or a change to an instruction."""

from dataclasses import dataclass

from team.conversations import Context
from team.reader.dialogue.follow_ups import edited
from team.reader.dialogue.references import POINTING, Referents
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    GOODS,
    LEFT_OUT,
    PRODUCT,
    SENDER,
    STOCKTAKING,
    STORE,
    DoubtError,
    Name,
    Request,
)

RECOUNT = (
    "That is already in the stock ledger, so I changed nothing more. To put it right, tell me what is on the "
    "shelf, as in “I counted 14 of … at …”."
)
_UNDO = Request(action="undo")


@dataclass(frozen=True)
class Amendments:
    context: Context
    vocabulary: Vocabulary
    referents: Referents

    def answered(self, reply: Request, more: list[Request]) -> list[Request]:
        """Fill the name that was asked about, and keep the rest of the message that it was in."""
        picked = self._picked(reply)
        rest = reply.naming([], reply.named(*GOODS)).without("detail", "references")
        done: list[Request] = []
        for waiting in self.context.requests:
            request = self._filled(waiting, picked, reply.corrects)
            # A quantity beside the pick is for its line alone.
            edits = [rest, *more] if request != waiting or not rest.quantity else []
            for edit in filter(Request.stated, edits):
                request = edited(request, edit, self.vocabulary).but(teaches=request.teaches)
            done.append(request)
        return done

    def _picked(self, reply: Request) -> list[Name]:
        offered = Name(text=self.context.asked_about, field=PRODUCT, ids=self.context.choices)
        if reply.references:
            rows = self.referents.pointed_at(reply.references[0], [{PRODUCT: sku} for sku in offered.ids])
            return self.referents.names_in(rows)
        if reply.detail and not reply.named(*GOODS):
            return [self.vocabulary.narrowed(offered, reply.detail)]
        picked = []
        for name in reply.named(*GOODS):
            narrowed = self.vocabulary.narrowed(offered, name.text)
            among = [sku for sku in name.ids if sku in offered.ids] or narrowed.ids
            picked.append(narrowed.model_copy(update={"ids": among}) if among else name)
        return picked

    def _filled(self, request: Request, picked: list[Name], insists: bool) -> Request:
        asked = next((name for name in request.names if name.text == self.context.asked_about), None)
        if not (asked and picked):
            return request
        at, names = request.names.index(asked), list(request.names)
        names[at : at + 1] = [name.model_copy(update={"use": asked.use}) for name in picked]
        # A name that was not on offer may be a new question, unless it comes with "I meant".
        is_meant = (
            len(picked) == 1
            and picked[0].is_one_product
            and (insists or picked[0].ids[0] in self.context.choices)
        )
        is_taught = is_meant and not asked.ids and not asked.text.isdigit()
        return request.but(names=names, teaches=(asked.text, picked[0].ids[0]) if is_taught else None)

    def amended(self, edit: Request) -> list[Request]:
        """A correction changes only what it corrects, and an addition removes nothing."""
        last = [each for each in self.context.requests if each.action == self.context.last_action]
        is_recount = (
            last[-1].action == "count"
            and edit.stated().keys() <= {"quantity", "references"}
            and not edit.on_top
        )
        is_another = bool(edit.named(*GOODS) and edit.quantity and not edit.corrects) or edit.on_top
        if last[-1].action in STOCKTAKING and not (is_recount or is_another):
            raise DoubtError(RECOUNT)
        edit = self._with_line_named(self.referents.with_variants(edit), last)
        unwanted = [name for name in edit.names if name.use == LEFT_OUT and name.field == PRODUCT]
        replaced = {*edit.replaces, *(sku for name in unwanted for sku in name.ids)}
        if lines := self._lines_with(replaced - _skus(edit), last):
            edit = edit.naming([], unwanted).but(corrects=True)
        elif lines := self._lines_with(_skus(edit), last):
            edit = edit.naming([], edit.named(*GOODS))
        if edit.percent and last[-1].quantity and last[-1].action != "set":
            edit = (
                edit.without("percent")
                .but(in_packs=(lines or last)[0].in_packs)
                .but(quantity=((lines or last)[0].quantity or 0) * (1 + edit.percent / 100))
            )
        lines, has_product, has_quantity = lines or last, bool(edit.named(*GOODS)), edit.quantity is not None
        goes_on = edit.adds or has_product or not {"and", "same"}.isdisjoint(edit.text.lower().split()[:3])
        is_addition = edit.on_top or (goes_on and not edit.corrects)
        is_new_line = is_addition and has_product
        if not (is_addition or edit.corrects or has_quantity or edit.days or edit.percent):
            raise DoubtError(
                "Is that as well as the last one, or instead of it? Say “as well” or “instead” with it."
            )
        if (has_product or has_quantity) and lines[1:] and not is_new_line:
            if len({frozenset(_skus(line)) for line in lines}) > 1 and "each" not in edit.text:
                raise DoubtError(
                    "That order had several lines, so I changed nothing. Which product do you mean?"
                )
            lines = [line for line in lines if line.named(STORE) == edit.named(STORE)] or lines
        restated = (
            ("quantity", "in_packs", "on_top", "days", "percent") if is_new_line or has_quantity else ()
        )
        new = [
            edited(line.without(*restated), edit.but(adds=False), self.vocabulary).but(
                corrects=not is_addition
            )
            for line in (lines[:1] if has_product else lines)
        ]
        mistakes = [] if is_addition else zip(lines, new, strict=False)
        back = [each for old, now in mistakes for each in self._taken_back(old, now)]
        if _UNDO not in back:
            return [*back, *new]
        # An undo takes back the whole message, so its other settings are made again. One that was
        # declined made no calls, and an undo would reach past it.
        others = [line for line in last if line not in lines[: len(new)]]
        if right := [name for name in lines[0].named(*GOODS) if replaced and replaced.isdisjoint(name.ids)]:
            others += [lines[0].naming(right, lines[0].named(*GOODS))] * has_product
        return [*[_UNDO] * bool(self.context.steps), *others, *new]

    def _lines_with(self, skus: set[str], last: list[Request]) -> list[Request]:
        """The last message's lines for those products or, if it had none, the latest before it."""
        earlier = [line for line in self.context.earlier_lines if skus & _skus(line)]
        return [line for line in last if skus & _skus(line)] or earlier[-1:]

    def _with_line_named(self, edit: Request, lines: list[Request]) -> Request:
        """ "The second one" is a line of the order or, if it had only one, a row of the list before it."""
        if edit.named(*GOODS) or not edit.references or edit.references[0].kind in ("one", "all", *POINTING):
            return edit
        rows = [{PRODUCT: name.ids[0]} for line in lines for name in line.named(PRODUCT) if name.ids]
        pointed = self.referents.pointed_at(
            edit.references[0], rows if rows[1:] else self.context.earlier_rows
        )
        return edit.naming(self.referents.names_in(pointed))

    def _taken_back(self, old: Request, new: Request) -> list[Request]:
        """Put the mistaken line back as it was before that message."""
        if _line(old, self.vocabulary.home) == _line(new, self.vocabulary.home) and not new.on_top:
            return []
        if old.action == "set":
            return [_UNDO]
        if old.action not in ("order", "transfer") or not old.named(PRODUCT):
            raise DoubtError(
                "I can't move that to another product or store. Put it right with a new message."
            )
        where = old.named(STORE)[0].ids[0] if old.named(STORE) else self.vocabulary.home
        restored = []
        for name in old.named(PRODUCT):
            own = Request(action="drop", names=[name, *old.named(STORE)])
            for line in (x for x in self.context.drafted if (x.sku, x.store) == (name.ids[0], where)):
                restored.append(
                    own.but(action=old.action, quantity=line.before).naming(old.named(STORE, use=SENDER))
                    if line.before
                    else own
                )
        return restored


def _line(request: Request, home: str) -> tuple[list[list[str]], list[list[str]]]:
    goods = [name.ids for name in request.names if name.field != STORE or name.use]
    return goods, [name.ids for name in request.named(STORE)] or [[home]]


def _skus(request: Request) -> set[str]:
    return {id for name in request.named(*GOODS) for id in name.ids}
