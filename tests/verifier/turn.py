"""The record of one move, which the checks, the audit and a later take-back read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from demands import Demand
from documents import Document
from primitives import words
from table import Token
from verdict import Illegal


@dataclass
class Turn:
    """A move, with all that applying it called for."""

    move: Document
    context: bytes
    before: tuple[Token, ...]
    hidden: list[int] = field(default_factory=list)
    demands: list[Demand] = field(default_factory=list)
    apart: list[int] = field(default_factory=list)
    uses_cut: bool = False

    @cached_property
    def stream(self) -> Iterator[int]:
        if "cut" not in self.move:
            raise Illegal("the cut is missing")
        self.uses_cut = True
        return words(self.move.data("cut"))
