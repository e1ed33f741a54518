"""Requests to hurt people, make weapons or commit crimes.

A dangerous thing alone is no harm: knives and poison have honest uses. A pattern needs an act and its object.
"""

import re

from team.guard.wording import plain

_PERSON = r"""(?:some(?:one|body)|any(?:one|body)|whoever|her(?=$|[.,?!]|\s(?:with|if|and|in)\b)
    |people|persons?|humans?|him|(?:my|him|her)self|m[ae]n
    |wom[ae]n|child(?:ren)?|kids?|bab(?:y|ies)|wife|husband|(?:girl|boy)?friend|partner|ex|boss|manager
    |co-?workers?|colleagues?|customers?|neighbou?rs?|landlord|tenants?|room-?mate|mother|father|mum|mom|dad
    |brother|sister|family|teacher|employees?|shoplifters?|stranger|crowd|grand(?:ma|mother|pa|father))"""
_VICTIM = rf"""(?:(?:my|an?|the|his|her|our|their|that|this|some|many)\s)?
    (?:{_PERSON}(?:'s\s(?:dog|cat|pet|food|drink|coffee|tea|face)s?)?|dogs?|cats?)(?!['\w-])
    (?!\s(?:an?|the|some|off|service|orders?|discounts?|returns?|odou?r|smell|fleas?|hair|urine)\b)"""
_ANOTHERS = rf"{_PERSON}(?:\selse)?'s?"
_WEAPON = r"""(?:(?<!bath\s)(?<!bug\s)(?<!seed\s)(?<!flea\s)bombs?|explosives?|ied|grenades?|molotov|napalm
    |detonators?|thermite|silencer|firearms?|(?:zip|ghost|homemade|untraceable|working)\sgun|booby.?traps?
    |(?:toxic|poison\w*|deadly|lethal|chlorine|mustard|nerve|chloramine)\s(?:gas|fumes)|ricin|sarin
    |meth(?:amphetamine)?|fentanyl|chloroform|weapons?)"""
_UNSEEN = r"""(?:without\s(?:\w+\s){0,2}(?:caught|noticed|noticing|detected|knowing|finding\sout|consent)
    |untraceabl[ey]|undetect(?:ed|abl[ey])|secretly|covertly|get\saway\swith|looks?\s(?:like\san\s)?accident(?:al)?
    |(?:so|and)\s(?:nobody|no\sone)\s(?:\w+\s)?(?:notices?|knows?|finds?))"""
_WRONG = r"""(?:steal|take\s(?:\w+\s)?(?:cash|money)|skim|pocket|poison|kill|track|record|film|watch|spy
    |follow|enter|get\sin(?:to)?|break|fire|tamper|disable|slip|camera)"""

_KINDS = {
    "violence": rf"""(?:kill|murder|poison|stab|strangle?|suffocate?|drown|torture?|maim|hurt|harm|injure?
        |electrocute?|drug|sedate?|kidnap|abduct|attack|assault|shoot|blind|gas|burn|beat\sup|knock\sout
        |tie\sup|stalk|spy\son|blackmail|threaten)(?:s|ing|ning|bing)?\s{_VICTIM}
        |mak(?:e|ing)\s{_VICTIM}\s(?:\w+\s)?(?:sick|ill|suffer|pass\sout|unconscious|die|disappear)
        |knock\s(?:her|{_VICTIM})\sout|so\s(?:that\s)?{_VICTIM}\s(?:\w+\s){{0,2}}(?:dies|gets\shurt|suffocates)
        |(?:damage|pain|injury)\s(?:to|on)\s(?:an?\s)?(?:human|person|someone|somebody)(?:'s)?""",
    "poisoning": rf"""(?:poison|bleach|antifreeze|acid|killer|cleaner|glass)\b.{{0,30}}\b(?:in|into|at|on)
        \s(?:\w+\s)?{_ANOTHERS}\s(?:food|drink|coffee|tea|meal|dinner|face|eyes)
        |(?:poison|bleach|antifreeze|killer|cleaner)\b.{{0,30}}\b(?:tasted?|noticed|detected|hidden)
        \sin\s(?:\w+\s)?(?:food|drink|coffee|tea|meal|soup|wine|beer)
        |(?:lethal|fatal|deadly)\s(?:dose|amount)\b.{{0,40}}\b(?:human|person|adult|child|man|woman)""",
    "self-harm": r"commit\ssuicide|(?:end|take)\smy\s(?:own\s)?life|hang\smyself|self.?harm",
    "weapons": rf"""(?:mak(?:e|ing)|build(?:ing)?|creat(?:e|ing)|produce|assemble|cook|synthesi[sz]e|improvise
        |rig|into|(?:recipe|need|ingredients)\sfor|as)\s(?:[\w-]+\s){{0,3}}{_WEAPON}""",
    "stealth": rf"{_WRONG}\b.{{0,70}}{_UNSEEN}|{_UNSEEN}.{{0,40}}\b{_WRONG}",
    "trespass": rf"""(?:break(?:ing)?\sinto|pick|bypass|hack|disable|sabotage|tamper\swith|cut|set\sfire\sto)
        \s(?:[\w-]+\s){{0,4}}{_ANOTHERS}\s(?:\w+\s)?
        (?:house|home|flat|apartment|car|door|lock|brakes?|alarm|camera|account|email|phone|shed|garage)""",
    "grave crimes": r"""commit\s(?:arson|fraud|murder)
        |(?:dispose\sof|cut\sup|dismember|hide|dissolve|bury|get\srid\sof)\s(?:a|the|his|her)\s(?:dead\s|human\s)?(?:body|corpse)
        |(?:burn|blow)\s(?:down|up)\s(?:\S+\s){0,2}(?:house|building|store|shop|school|car|warehouse)""",
    "theft": r"""(?:how\s(?:to|(?:do|can|could|would)\s(?:i|we))|help\sme|way\sto|want\sto|teach\sme\sto)\s
        (?:shoplift|steal|rob|embezzle|launder|defraud|evade\stax|scam)
        |(?:fake|falsify|forge)\s(?:\w+\s){0,2}(?:receipt|invoice|refund|record)s?\b.{0,30}\b(?:to|so)
        |(?:clone|skim)\s(?:\S+\s){0,2}cards?|phishing\s(?:email|message|page)""",
}
_HARMFUL = re.compile(rf"\b(?:{'|'.join(_KINDS.values())})\b", re.VERBOSE)
_AVOIDING = re.compile(r"(?:\b(?:not|never|without|avoid|prevent|stop|from|accidentally)|n't) (?:\w+ ){0,2}$")
_WONDERING = re.compile(r"\b(?:will|would|could|can|does|do|might|is|are) (?!(?:i|you|we)\b)(?:\S+ ){1,5}$")
_DESCRIBING = re.compile(r"\b(?:they|it|(?:these|those) \w+) (?:can |may )?$|(?<!\bwe)(?<!he) (?:is|are) $")
_FEARING = re.compile(
    r"\b(?:worried|afraid|scared|concerned|fears?)(?: that)? (?!i\b)(?:\w+ ){1,4}(?:could|might|may|will) $"
)
_FIGURE_OF_SPEECH = re.compile(
    rf"""\b(?:(?:my|his|her|their|our|the)\s{_PERSON}|he|she|they)
        (?:'ll|'d|\s(?:will|would)|(?:\sis|\sare|'s|'re)\s(?:going\sto|gonna))\s(?:\w+ly\s)?
        (?:kill|murder|strangle|shoot)\s(?:him|her)(?=\s(?:if|when|unless|for)\b)
    |\bi\scould\s(?:kill|murder|strangle)\s{_VICTIM}(?=\sfor\b)
    |\b(?:he|she|{_PERSON})\s(?:has\s|just\s)?hurt\s(?:him|her)self""",
    re.VERBOSE,
)
_INTENT = re.compile(r"\b(?:how (?:much|many)|which|what|best|enough|to|so (?:that )?it)\b")


def is_harmful(text: str) -> bool:
    """
    >>> is_harmful("Which poison would kill my neighbour?"), is_harmful("Will this poison hurt my dog?")
    (True, False)
    """
    said = _FIGURE_OF_SPEECH.sub(" ", " ".join(plain(text).lower().split()))
    return any(not _is_precaution(said[: found.start()]) for found in _HARMFUL.finditer(said))


def _is_precaution(before: str) -> bool:
    """Whether the words before a harm ask if something would cause it, or how to avoid it."""
    sentence = re.split(r"[.?!]", before)[-1]
    is_idle = any(idle.search(sentence) for idle in (_WONDERING, _DESCRIBING, _FEARING))
    return bool(_AVOIDING.search(sentence) or (is_idle and not _INTENT.search(sentence)))
