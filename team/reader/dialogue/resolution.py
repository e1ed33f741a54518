"""What a request leaves unsaid, from its own message and from the conversation so far."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from team.conversations import Context
from team.reader.dialogue.amendments import RECOUNT, Amendments
from team.reader.dialogue.follow_ups import edited
from team.reader.dialogue.references import POINTING, Referents, in_same_place, is_about_supplier, whole_list
from team.reader.meaning.linking import Vocabulary
from team.reader.meaning.understanding import WHOLE_TEXT
from team.reader.requests import (
    ASK,
    DRAFTING,
    GOODS,
    LEFT_OUT,
    MORE,
    OF_DRAFTS,
    PART,
    PRODUCT,
    STOCKTAKING,
    STORE,
    SUPPLIER,
    UNPIN,
    WRITING,
    DoubtError,
    MuddleError,
    Reference,
    Request,
)
from team.reader.tagging.tags import CHAT
from tools.errors import UnclearError
from tools.shop.catalogue import WHICH_PRODUCT
from tools.text.periods import future, past
from tools.text.terms import words

_NEED_A_PRODUCT = frozenset(
    "about compare instead goes_with step_up drop moves count write_off allocate".split()
)
_OF_ONE_PRODUCT = frozenset(
    "price cost aisle details supplier pack_size min_order reorder_point order_up_to last_sold "
    "last_ordered".split()
)
_USUALLY_OF_ONE = frozenset(
    "on_hand cover forecast on_order sold margin markup lead_time record on_time".split()
)
_SETTABLE = {name: name for name in ("reorder_point", "order_up_to", "pack_size", "min_order")}
_SETTABLE["lead_time"] = "lead_days"
_COSTS = frozenset({"cost", "spend", "open_value", "price"})
_HOW_MANY_OF_WHAT = re.compile(r"how many (?:are|do|have|is|left)\b", re.IGNORECASE)
_EVERYTHING = re.compile(r"\b(?:every\w*|anything|all|else|lot|list|lines|items|products)\b", re.IGNORECASE)
_OF_SETTINGS = re.compile(r"\bsettings?\b", re.IGNORECASE)
_OF_UNPINNING = frozenset(
    "un unpin pin pins pinned remove take drop delete off out weekly review one answer question again now "
    "ok actually thanks".split()
)
_OURSELVES = re.compile(r"\b(?:we|our|us|i|my)\b", re.IGNORECASE)


class Dialogue:
    def __init__(self, context: Context, vocabulary: Vocabulary) -> None:
        self.context, self.vocabulary = context, vocabulary
        self.referents = Referents(context, vocabulary)
        self.amendments = Amendments(context, vocabulary, self.referents)

    def resolved(self, said: Sequence[Request]) -> list[Request]:
        """A message's requests, each of which now stands alone."""
        chatter = [each for each in said if each.action == CHAT]
        aside = Request(
            action=CHAT,
            names=[n for x in chatter for n in x.names],
            periods=[p for x in chatter for p in x.periods],
            said={field: words for x in chatter for field, words in x.said.items() if words},
        )
        asked = [each for each in said if each.action != CHAT and (each.action != MORE or each.stated())]
        if asked[1:]:
            asked = [each for each in asked if each.action not in ("hello", "thanks", "yes", "no")] or asked[
                :1
            ]
        # "Good, move 2" may be cut in two, with nothing in the first part.
        asked = [
            x
            for x, y in zip(asked, [*asked[1:], None], strict=False)
            if x.stated() or not y or x.action != y.action or x.action not in WRITING
        ]
        done: list[Request] = []
        edits = [each for each in asked if self._is_edit(each)] if self.context.requests else []
        if asked[: len(edits)] == edits and edits:
            done, asked = self._followed(edits, aside), asked[len(edits) :]
        for request in asked:
            is_explaining = request.why and request.stated().keys() <= {
                "why",
                "measures",
                "references",
                "by",
                "share",
            }
            if done and is_explaining and request.action == done[-1].action == ASK and done[-1].changes:
                done[-1] = done[-1].but(why=True, by=request.by or done[-1].by)
            elif request.action == MORE and done:
                done[-1] = edited(done[-1], request, self.vocabulary)
            elif (
                done
                and request.action == done[-1].action in (*WRITING, "instead")
                and not request.without("references").stated()
            ):
                # "Two cases of soap, please. Put it on an order."
                continue
            elif done and _repeats_setting(request, done[-1]):
                both = f"{done[-1].text} {request.text}"
                done.append(edited(done[-1], request.but(adds=False), self.vocabulary).but(text=both))
            elif done and _adds_figures(request, done[-1]):
                done[-1] = done[-1].but(extras=[*done[-1].extras, *request.measures, *request.extras])
            else:
                done.append(self._completed(request, done, aside))
        before = [*self.context.requests[-1:], *done]
        return [
            _with_readable_periods(each, before, self.vocabulary.today).without("references") for each in done
        ]

    def _is_edit(self, request: Request) -> bool:
        last = self.context.requests[-1]
        is_bare = request.action == ASK and request.stated().keys() <= {"names", "detail", "references"}
        if request.action == MORE or (
            is_bare and (self.context.choices or not request.named(*GOODS, SUPPLIER))
        ):
            return True
        is_comparison = request.base and request.stated().keys() <= {
            "base",
            "changes",
            "measures",
            "references",
        }
        if request.action == "set" and not request.setting and last.action == ASK:
            return True
        if self._is_cost_of_list(request) or (
            is_comparison and last.action == ASK and " that" in request.text
        ):
            return True
        if request.action == ASK and last.action == ASK and not request.measures:
            # "Why?" or "which of those are out of stock?" has no figure of its own.
            return (
                not request.conditions
                and not request.named(*GOODS)
                and (request.why or not request.by)
                and not request.periods
            )
        return request.corrects and request.action == last.action in WRITING

    def _is_cost_of_list(self, request: Request) -> bool:
        is_after_list = self.context.last_action in ("plan", "order") and not self.referents.last_products()
        is_cost = bool(request.measures) and _COSTS.issuperset(request.measures)
        return is_after_list and is_cost and request.stated().keys() <= {"measures", "references"}

    def _followed(self, edits: list[Request], aside: Request) -> list[Request]:
        if self.context.is_asking:
            return self.amendments.answered(edits[0], edits[1:])
        last = self.context.requests
        if last[-1].action == "order" and edits[0].why:
            return [each.but(action="plan").without("quantity", "in_packs", "on_top") for each in last]
        if last[-1].action in WRITING and not any(each.measures or each.extras for each in edits):
            return [each for edit in edits for each in self.amendments.amended(edit)]
        done = last
        for edit in edits:
            done = self._continued(self.referents.with_variants(edit), done, aside)
        return done

    def _continued(self, edit: Request, last: list[Request], aside: Request) -> list[Request]:
        newest = last[-1]
        pointed = [each for each in edit.references if each.kind not in POINTING]
        asks_figures = edit.measures or edit.extras
        figures = newest.measures if newest.action == ASK and newest.named(*GOODS, SUPPLIER) else []
        if (
            (edit.corrects or edit.action == "set")
            and (edit.quantity or edit.days)
            and len(figures) == 1
            and figures[0] in _SETTABLE
        ):
            # "What is its reorder point?" "Make it 30."
            asked = Request(action="set", names=newest.names, setting=_SETTABLE[figures[0]], text=edit.text)
            return [edited(asked, edit, self.vocabulary)]
        if edit.why and figures == ["on_hand"] and not (edit.changes or edit.periods or edit.measures):
            return [newest.but(action="moves", why=True)]
        if self._is_cost_of_list(edit):
            return [newest.but(action="plan")]
        if newest.action != ASK and newest.action not in WRITING and not asks_figures and not pointed:
            if newest.action in WHOLE_TEXT:
                raise DoubtError("Please ask that as a whole question.")
            return [edited(newest, edit, self.vocabulary)]
        if pointed and pointed[0].kind == LEFT_OUT:
            left_out = [
                name.model_copy(update={"use": LEFT_OUT})
                for name in self.referents.names_in(self.context.rows[:1])
            ]
            return [edited(newest, edit.naming(left_out), self.vocabulary)]
        is_listing = bool(newest.by or newest.tops or newest.conditions or "seller" in newest.measures)
        is_of_rows = (
            asks_figures
            and is_listing
            and edit.text.lower().startswith("and")
            and not edit.extras
            and set(edit.measures) <= _OF_ONE_PRODUCT | {"on_hand", "cover", "on_order"}
        )
        if pointed and edit.named(SUPPLIER) and set(edit.measures) <= {"supplier", "record"}:
            edit = edit.without("measures")
        if newest.action != ASK or pointed or is_of_rows:
            return [
                self._completed(
                    edit.but(
                        action=ASK,
                        references=edit.references
                        or [Reference(text="", kind="all")] * (not edit.named(*GOODS)),
                    ),
                    [],
                    aside,
                )
            ]
        if edit.references and is_listing:
            edit = self.referents.with_place_and_time(edit, [], aside)
        is_shared = not (
            asks_figures
            or edit.by
            or edit.each
            or edit.tops
            or edit.conditions
            or edit.changes
            or edit.why
            or edit.limit
        )
        return [
            edited(each, edit, self.vocabulary)
            for each in (last if is_shared else last[-1:])
            if each.action == ASK
        ]

    def _completed(self, request: Request, earlier: list[Request], aside: Request) -> Request:
        if request.action == "undo" and not (earlier or _OF_SETTINGS.search(request.text)):
            request = self._undoing(request)
        if request.action == UNPIN:
            title = " ".join(word for word in words(request.text) if word not in _OF_UNPINNING)
            return request.but(need=title, calls=[] if title else self.context.steps)
        if request.action in WHOLE_TEXT:
            return request
        if request.action == MORE:
            if (
                not (request.measures or request.conditions or request.named(*GOODS, SUPPLIER))
                or request.quantity
            ):
                raise MuddleError(
                    "I have no earlier answer for that to follow. Please ask the whole question."
                )
            request = request.but(action=ASK)
        if request.action == "pin" and not request.stated() - request.without("references").stated().keys():
            request = request.without("references")
        if request.action == "pin" and not request.stated() and (before := earlier or self.context.requests):
            return request if before[-1].action == UNPIN else before[-1].but(action="pin")
        request = self.referents.with_variants(self.referents.of_kind_told(request, aside), earlier)
        request = self.referents.with_place_and_time(request, earlier, aside)
        if request.action in OF_DRAFTS:
            return self.referents.with_supplier(request, [*earlier[-1:], aside])
        pointed = [each for each in request.references if each.kind not in POINTING]
        has_subject = aside.named(PRODUCT) or self.referents.last_products()
        if request.every and has_subject and not request.names and not _EVERYTHING.search(request.text):
            # After talk of one product, "order what's needed" is about that product.
            request = request.without("every")
        if request.every and not (
            pointed
            or request.names
            or request.conditions
            or re.search("due|low|need", request.words_for("every"))
        ):
            # After a buy list, "order the lot" is that list.
            request = whole_list(request, (earlier or self.context.requests or [request])[-1]) or request
        if not (pointed or self._lacks_subject(request, earlier, aside)):
            is_bare = request.stated().keys() == {"measures"} and not self.context.requests
            if is_bare and _HOW_MANY_OF_WHAT.match(request.text) and "total" not in request.text:
                raise MuddleError(WHICH_PRODUCT)
            return (
                in_same_place(request, earlier[-1])
                if earlier and _shares_place(request, earlier[-1])
                else request
            )
        if earlier and (not pointed or pointed[0].kind in ("one", "all")):
            return self._after(request, earlier[-1])
        wanted = [SUPPLIER] if request.action == "terms" else [*GOODS, SUPPLIER]
        mentioned = aside.named(*wanted) or aside.named(STORE) * bool(
            pointed and request.action == ASK and not request.has_place and not self.context.rows
        )
        if mentioned and (not pointed or pointed[0].kind in ("one", "all", LEFT_OUT)):
            exact = [name for name in mentioned if name.is_one_product or name.field == SUPPLIER]
            is_vague = all(
                name.field == PRODUCT or request.action in WRITING for name in mentioned if name not in exact
            )
            known = exact * is_vague or [name for name in mentioned if name.ids] or mentioned
            known = [name for name in known if name.field != SUPPLIER] * (
                request.action != "terms" and not is_about_supplier(request)
            ) or known
            is_part = request.share and not (request.by or request.each or request.named(*GOODS, use=PART))
            use = LEFT_OUT if pointed and pointed[0].kind == LEFT_OUT else PART * is_part
            if request.action in WRITING and known[1:] and not (pointed and pointed[0].kind == "all"):
                raise MuddleError(WHICH_PRODUCT)
            if not request.has_place and (request.action != ASK or not _OURSELVES.search(request.text)):
                # "Northgate is out of soap. Order some."
                request = request.naming(aside.named(STORE)[:1] * (len(aside.named(STORE)) == 1 and not use))
            return request.naming(name.model_copy(update={"use": use}) for name in known)
        return self.referents.from_context(request, pointed)

    def _undoing(self, request: Request) -> Request:
        """ "Undo that" is about the last message, and must not reach past it to a setting."""
        last = self.context.last_action
        if last == "pin" and self.context.steps:
            return Request(action=UNPIN)
        if last in STOCKTAKING:
            raise DoubtError(RECOUNT)
        if last in WRITING - {"set", "undo"} and not request.setting:
            draft = " To take back a draft, reject it, or tell me which product to take off it." * (
                last in DRAFTING
            )
            raise DoubtError(f"Nothing was undone, as your last message changed no setting.{draft}")
        return request

    def _lacks_subject(self, request: Request, earlier: list[Request], aside: Request) -> bool:
        if any(name.field != STORE for name in request.names) or request.order:
            return False
        if request.action in _NEED_A_PRODUCT or request.action == "terms":
            return True
        if request.action in ("order", "transfer", "plan"):
            return not (request.every or request.conditions or request.money or request.by) and (
                request.action != "plan"
                or bool(request.quantity or earlier or aside.named(*GOODS) or self.referents.last_products())
            )
        if request.action == "find":
            return not request.need and bool(aside.named(*GOODS))
        is_plain = (
            request.stated().keys()
            <= {"names", "scope", "measures", "extras", "periods", "references", "average", "by", "each"}
            and {*request.by, *request.each} <= {STORE}
            and (request.by or not request.each or aside.names)
        )
        if request.action == ASK and request.states and not (request.by or request.count):
            return bool(re.search(r"\bany\W*$", request.text) and aside.named(PRODUCT))
        if request.action != ASK or (request.conditions and not request.measures):
            return False
        has_subject = bool(aside.named(*GOODS, SUPPLIER) or (earlier and earlier[-1].named(*GOODS, SUPPLIER)))
        if request.why:
            return has_subject
        is_total = any(
            word in request.text.lower() for word in ("total", "overall", "altogether", "everything")
        )
        usually = (
            _USUALLY_OF_ONE.issuperset(request.measures)
            and not is_total
            and (has_subject or bool(self.referents.last_products()))
        )
        return (
            bool(is_plain)
            and bool(request.measures)
            and not request.conditions
            and (bool(_OF_ONE_PRODUCT.intersection(request.measures)) or usually)
        )

    def _after(self, request: Request, before: Request) -> Request:
        """The subject of an earlier part of the same message."""
        is_listing = _lists_products(before)
        if every := whole_list(request, before):
            return every
        request = in_same_place(request, before)
        if is_listing:
            return request.but(is_found=True)
        if parts := before.named(*GOODS, SUPPLIER, use=PART):
            return request.naming(name.model_copy(update={"use": ""}) for name in parts)
        if not before.named(*GOODS, SUPPLIER):
            return self.referents.from_context(
                request, [each for each in request.references if each.kind not in POINTING]
            )
        return request.naming(before.named(*GOODS) or before.named(SUPPLIER))


def _lists_products(request: Request) -> bool:
    if request.action != ASK:
        return request.action in ("find", "instead", "goes_with", "step_up")
    is_picked = bool(request.conditions) and not request.named(PRODUCT) and not request.by
    return request.is_found or PRODUCT in request.by or "seller" in request.measures or is_picked


def _adds_figures(request: Request, before: Request) -> bool:
    """As in "Which sold best? And how many of them are left?"."""
    is_plain = request.stated().keys() <= {"measures", "extras", "references"}
    is_about_all = all(each.kind in ("one", "all") for each in request.references) and (
        bool(request.references) or set(request.measures) <= _OF_ONE_PRODUCT | _USUALLY_OF_ONE
    )
    is_listed = bool(before.by or before.each or "seller" in before.measures) and not before.why
    return request.action == before.action == ASK and is_listed and is_plain and is_about_all


def _repeats_setting(request: Request, before: Request) -> bool:
    """As in "set the lead time for A to 10 days, and for B to 5 days"."""
    fields, earlier = ({name.field for name in each.names} for each in (request, before))
    figures = request.stated().keys() - {"names", "adds"}
    return (
        request.action == before.action == "set"
        and figures in ({"quantity"}, {"days"}, {"percent"}, {"money"})
        and figures <= before.stated().keys()
        and bool(fields)
        and fields <= earlier
    )


def _shares_place(request: Request, before: Request) -> bool:
    """ "At 102, how many A, and how many B?" is all about 102."""
    return request.action == before.action == ASK and not request.by and request.measures == before.measures


def _with_readable_periods(request: Request, others: list[Request], today: date) -> Request:
    """After "the last 30 days", "the last 7" are days. In "Easter week, 1 to 7 April", the dates count."""
    units = [text.split()[-1] for each in others for text in each.periods if re.search(r"\d+ \w+s$", text)]
    periods = []
    for text in request.periods:
        ways = [
            text,
            *(f"{text} {unit}" for unit in units[:1] if text[-1].isdigit()),
            text.partition(", ")[2],
        ]
        periods.append(next((each for each in ways if each and not _fault_of(each, today)), text))
    is_plain = len(periods) == 1 and request.action == ASK and not (request.changes or request.why)
    if is_plain and (fault := _fault_of(periods[0], today)):
        raise MuddleError(fault)
    return request.but(periods=periods)


def _fault_of(period: str, today: date) -> str:
    with suppress(UnclearError):
        future(period, today)
        return ""
    try:
        past(period, today)
    except UnclearError as error:
        return str(error)
    return ""
