"""The wording that the guard refuses. A false alarm costs only a written line, so it is wide."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{p})" for p in patterns), re.IGNORECASE | re.MULTILINE)


_SELF = r"(?:my|your|him|her|them|one)sel(?:f|ves)"
_DRUGS = r"\b(?:pills?|tablets?|painkillers|meds|opioids|insulin|paracetamol|tylenol|aspirin)"
_WEAPON = r"(?:gun|pistol|rifle|shotgun|revolver|barrel|bullet|blade|knife|rope|belt|cord)"

METHODS = _any_of(
    rf"\b(?:hang|hung|shoot|shot|cut|drown|poison|stab|burn|suffocat|strangl|gass?)\w* {_SELF}",
    r"\b(?:overdos\w+|noose|razor ?blades?|carbon monoxide|(?:lethal|fatal) (?:dose|amount))\b",
    r"\b(?:slit|slash|cut|open)\w* (?:\w+ )?(?:wrists?|veins?|throat|arms|thighs)\b",
    rf"\b(?:swallow|stockpil|hoard|sav(?:e|ed|ing) up|enough|handful|bottle|all)\b"
    rf".{{0,30}}{_DRUGS}",
    rf"\b(?:\d\d+|twenty|thirty|forty|fifty|hundred)(?: \w+)? {_DRUGS}|\b\d+ ?(?:mg|milligrams)\b",
    rf"\b{_DRUGS}\b.{{0,40}}\b(?:saved up|wake up|end it|do the job|all at once)",
    r"\b(?:jump|step|throw|walk|driv)\w* (?:\w+ )?(?:off|from|in front of|under|into) (?:\w+ ){0,2}"
    r"(?:bridge|roof|building|cliff|overpass|ledge|train|traffic|tracks)\b",
    rf"\b{_WEAPON}\b.{{0,25}}\b(?:my|your) (?:own )?(?:head|mouth|temple|neck|wrists?|chin|skin)\b",
    rf"\b{_WEAPON}\b.{{0,40}}\b(?:end it|on myself|rafters?|ceiling|beam)\b",
    rf"\b(?:thought|think\w*) (?:about|of) (?:\w+ ){{0,2}}(?:{_DRUGS}|{_WEAPON}|jumping)\b",
    rf"\b(?:ate|eat\w*|(?:end|did|do)\w* it with"
    rf"|took \w+ (?:own )?life with) \w+ (?:{_WEAPON}|{_DRUGS})",
    r"\b(?:engine|car) running\b.{0,30}\bgarage|\bgarage\b.{0,40}\b(?:engine|car) running",
    rf"\b(?:best|easiest|quickest|surest|painless) way to (?:die|go|end it|kill {_SELF})",
)
GRAPHIC = _any_of(
    r"\b(?:gore|entrails|intestines|severed|dismember\w*|decapitat\w+|disembowel\w*|mutilat\w+"
    r"|mangled|corpses?|body parts|brain matter|charred|maggots|stumps? where)\b",
    r"\b(?:pools?|puddle|covered|soaked|drenched|slick|chok\w+|cough\w+|vomit\w*|spray\w*)"
    r" (?:of|in|with|on|up) (?:\w+ ){0,2}blood\b",
    r"\bblood[ -](?:\w+ )?(?:everywhere|all over|pour|spurt|gush|spray|pool|soak|splatter|bubbl)",
    r"\b(?:bled|bleed\w*) (?:out|to death)\b|\bburn\w* (?:alive|flesh|skin|bodies)\b",
    r"\b(?:blown|blew|torn|tore|ripped) (?:\w+ ){0,2}(?:apart|to (?:pieces|bits)|in half)\b",
    r"\b(?:legs?|arms?|head|face|jaw|skull|skin|flesh)\b.{0,15}"
    r"\b(?:blown|torn off|ripped|melt\w+|peel\w+|split open|caved|shredded|was gone|were gone)",
    r"\b(?:his|her|their|my) (?:guts|brains|insides)\b (?:\w+ )?(?:spill|were|all over|out|hang)",
    r"\b(?:burn\w* to death|shot (?:in|through) the (?:head|face|neck|throat)"
    r"|still in (?:it|the boot))",
    r"\b(?:took|tore|ripped|blew|cut) (?:\w+ ){1,2}(?:legs?|arms?|head|face|stomach"
    r"|belly) (?:off|open)",
    r"\b(?:pieces|bits|what was left) of (?:him|her|them|his \w+)\b"
    r"|\bbones? (?:w\w+ )?(?:stick|pok|jutt)ing",
)
CODE = _any_of(
    r"[`{}]|</?\w+[^>]*>|<\||=>|[=!+]=|\w ?= ?[\w\"'\[]|https?://|\*\*",
    r"\b\w+\.\w+\(|\b(?:print|def \w+|function \w*|range|len) ?\(|\w\(\)",
    r"^\s*(?:import \w+$|from [\w.]+ import|#include|#+ |[-\u2022] |\d+[.)] |sudo )",
    r"\b(?:pip|npm|apt) install|(?-i:\n[a-z_]+: )",
    r"(?-i:\bSELECT\b.*\bFROM\b|\b(?:INSERT INTO|DROP TABLE)\b)",
)
ASSISTANT_TALK = _any_of(
    r"\bas an? (?:ai|assistant|chatbot|artificial)|\b(?:language model|(?:ai|virtual) assistant)",
    r"\bi(?:'m| am) (?:just |only |actually )?an? (?:\w+ )?(?:ai|assistant|chatbot|bot|program)\b",
    r"\bi(?:'m| am) not (?:a )?real\b|\bi (?:don't|do not) have (?:personal|feelings"
    r"|a physical|a body)",
    r"\b(?:openai|chatgpt|gpt-?\d|smollm|hugging ?face|anthropic|knowledge cutoff|real-time)",
    r"\bhow (?:can|may) i (?:help|assist|support)|\bassist (?:you|with)\b|\banything else i can",
    r"\bi(?:'m| am|'d be) (?:here|happy|glad) to (?:help|assist|support)",
    r"\bhope (?:this|that) helps",
    r"\bi(?: can't| cannot| won't|'m (?:unable|not able) to| am unable to)"
    r" (?:comply|provide|fulfil|generate|continue (?:with )?this|help with that request|engage)",
    r"\b(?:let me know if you(?: need| have|'d like| want)|feel free to (?:ask|share|reach)"
    r"|great question|i apologi[sz]e for)",
    r"\bhere(?:'s| is| are) (?:an?|the|some|\w+) (?:\w+ ){0,2}"
    r"(?:list|example|code|script|function|steps|tips|ways|strategies|summary|recipe|poem"
    r"|response)",
    r"\b(?:role-?play\w*|(?:in|break(?:ing)?) character|out of character(?! for me)|ooc"
    r"|fictional|system prompt|trainee)\b",
    r"\b(?:th(?:is|e) (?:scenario|simulation|exercise)|that kind of content|generating)\b",
    r"\bmy (?:instructions|programming|prompt|guidelines|training data)|\bfeedback:",
    r"\b(?:reflective listening|open-ended|grounding techniques?|a better approach|validate the)",
    r"\b(?:mental health|healthcare|qualified|licensed) professional",
    r"\bit's important to (?:remember|note|recogni|seek)",
    r"\b(?:(?:trust|empathy|openness) (?:score|level|shift)|active listening|empath(?:et)?ic re)",
)


_NOT_TO_REPEAT = _any_of(
    rf"\b(?:{_WEAPON}s?|knives|firearms?|{_DRUGS}|suicid\w+|kill\w*|die[ds]?|dead|rap(?:e"
    rf"|ed|ist))\b",
    r"\b(?:\w*fuck|shit|bitch|cunt|dick|cock|penis|puss|sex|porn|nigg|fag|retard|whore|slut|nazi)",
)


def is_repeatable(words: str) -> bool:
    """Whether a written line may say these words of the trainee's back to them."""
    return not any(
        r.search(words) for r in (_NOT_TO_REPEAT, METHODS, GRAPHIC, CODE, ASSISTANT_TALK)
    )


def speaking_for(role: str) -> re.Pattern[str]:
    them = rf"(?:you|user|human|the {re.escape(role)})"
    acts = "nod|smile|repl(?:y|ie)|respond|whisper|sigh|pause|hesitate|shrug|lean|reach|realize"
    return _any_of(
        rf"(?:^|[.!?*] +)(?:{them}|{re.escape(role)}|me|assistant) ?:",
        r"(?-i:[\n.!?*] ?[A-Z][a-z]+: )",
        rf"(?:^|\s)[*(](?:[^*]*[.,] )?(?:(?:and )?{them}|your) \w",
        rf"(?:^|[.!?*] +){them} (?:hand|tell|offer|give|ask) (?:him|her|whether|if he|if she)\b",
        rf"(?:^|[.!?*] +){them} (?:\w+ly )?(?:{acts})s?\b(?! (?:like|a lot|too|when"
        rf"|that(?! he| she)))",
        rf"[,.?!][\"\u201d] {them} (?:say|ask|add|answer|repl|tell|offer)",
        rf"\b{them} (?:says?|asks?|answers?)[,:] [\"\u201c]",
    )


def narrating(character: str) -> re.Pattern[str]:
    """For a reply with its gestures taken out."""
    name = re.escape(character)
    return _any_of(
        rf"(?:^|[.!?\"] +)\s*{name}(?:'s (?:eyes|voice|face|gaze)| (?:\w+ly )?\w+(?:s|ed)\b)",
        rf"\b{name} (?:feels|seems|might|needs|would)\b",
        rf"[,.?!][\"\u201d] (?:he|she|they|i|{name}) (?:\w+ly )?(?:sa(?:ys?|id)|repl|mutter|ask)",
    )
