"""The actions that belong to the protocol, and not to a title."""

import re
from typing import NamedTuple

SEAT = "[a-z-]{1,32}"
NUMBER = "0|[1-9][0-9]{0,9}"
PROPOSALS = ("stop", "drop", "take-back")
# Each verb, with the first format that has it and the pattern of what follows it.
VERBS = {
    "without": (1, f" (?:{SEAT})"),
    "drop": (2, f" (?:{SEAT})"),
    "stop": (3, ""),
    "take-back": (3, f" (?:{NUMBER})"),
    "take-over": (3, ""),
}


class Action(NamedTuple):
    verb: str
    detail: str = ""


def action(text: str, version: int = 3) -> Action:
    """The verb is `ordinary` if the action is the title's to judge in this format."""
    verb, _, detail = text.partition(" ")
    if verb in VERBS:
        since, pattern = VERBS[verb]
        if version >= since and re.fullmatch(verb + pattern, text) and (verb != "take-back" or int(detail) < 2**32):
            return Action(verb, detail)
    return Action("ordinary")
