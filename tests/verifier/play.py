"""Steps 2 to 5 of "Verifying", and the audit. What only the title knows comes from a rules file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import primitives
from chain import Log
from demands import AtLeast, Claim, Demand, In, is_proved, opens, tag
from documents import Document, chunks, proofs
from endings import check_drop, check_without, result
from primitives import G, below, blinding, commit, digest, times, unseal, words
from table import Table
from verdict import Damage, Illegal, at, breach, unknown

Json = Any


@dataclass
class Turn:
    """A move, with all that applying it called for."""

    move: Document
    context: bytes
    hidden: list[int] = field(default_factory=list)
    demands: list[Demand] = field(default_factory=list)
    uses_cut: bool = False

    @cached_property
    def stream(self) -> Iterator[int]:
        if "cut" not in self.move:
            raise Illegal("the cut is missing")
        self.uses_cut = True
        return words(self.move.data("cut"))


def claim(told: Json) -> Claim:
    if "in" in told:
        return In(told["token"], frozenset(told["in"]))
    return AtLeast(told["at-least"], [claim(part) for part in told["of"]])


class Game:
    def __init__(self, log: Log, rules: list[Json], *, audit: bool) -> None:
        self.log = log
        self.table = Table()
        self.points: dict[int, bytes] = {}
        self.values: dict[int, int] = {}
        self.turns: list[Turn] = []
        self.dropped: set[str] = set()
        self.told = {line["entry"]: line for line in rules}
        self.now = self.told[1]
        if "unknown" in self.now or log.invitation.number("rules") != log.format:
            raise unknown("the title or its rules")
        if "illegal" in self.now:
            raise breach(1, log.invitation.seat, "the title cannot start so")
        self.keys = self.published()
        for step in self.now["steps"]:
            self.public(step)
        for move in log.moves:
            try:
                turn = self.play(move)
                if audit and move.seat in self.keys:
                    self.open(turn, self.keys[move.seat])
            except Illegal as error:
                raise breach(move.number("entry"), move.seat, error) from error
            except Damage as error:
                raise at("damaged", move.number("entry"), error) from error
            self.turns.append(turn)

    @property
    def result(self) -> str | None:
        return result(self.log, self.now.get("winner"), self.dropped)

    @property
    def unaudited(self) -> list[str]:
        return [seat for seat in self.log.seats if seat not in {*self.keys, *self.dropped, self.log.solo}]

    def published(self) -> dict[str, bytes]:
        reveals = [reveal for seat in self.log.seats if (reveal := self.log.closing("reveal", seat))]
        for reveal in reveals:
            if not self.log.unlocks(reveal):
                raise breach(None, reveal.seat, "a false key")
        return {reveal.seat: reveal.data("secret") for reveal in reveals}

    def public(self, step: Json) -> None:
        for value in step["public"]:
            token = self.table.make(self.log.seats[step["owner"]], frozenset([value]))
            self.points[token], self.values[token] = times(value, G), value

    def play(self, move: Document) -> Turn:
        waits = self.now.get("waits")
        if waits is None:
            raise Illegal("the game is over")
        if not re.fullmatch("[ -~]+", move["do"]):
            raise Illegal("the action is not printable ASCII")
        without = move["do"] == f"without {waits}"
        drop = move["do"] == f"drop {waits}" and self.log.format == 2
        if (move.seat == waits) == (without or drop) or move.seat in self.dropped:
            raise Illegal("out of turn")
        self.check_openings(move, self.now.get("sealed", []) if without else [])
        self.now = self.told[move.number("entry")]
        if "illegal" in self.now:
            raise Illegal("the title refuses the action")
        turn = Turn(move, digest("context", self.log.id, move.data("prev"), move.seat.encode(), move["do"].encode()))
        for step in self.now["steps"]:
            self.step(turn, step)
        if without:
            check_without(self.log, move, waits, self.dropped)
            turn.demands = []
        if drop:
            check_drop(self.log, move, waits, self.dropped)
            self.dropped.add(waits)
        self.check_form(turn)
        self.check_proofs(turn)
        return turn

    def check_openings(self, move: Document, sealed: list[int]) -> None:
        openings = chunks(move.data("opens"), 33)
        if len(sealed) != len(openings):
            raise Illegal("the number of openings")
        for token, opening in zip(sealed, openings, strict=True):
            if not opens(self.points[token], opening[0], opening[1:]):
                raise Illegal("an opening")

    def step(self, turn: Turn, step: Json) -> None:
        table, seat = self.table, turn.move.seat
        demand: Demand | None = None
        match step:
            case {"public": _}:
                self.public(step)
            case {"fresh": _}:
                turn.hidden.append(table.make(seat, None))
            case {"reveal": token, "value": value}:
                demand = table.reveal(token, value)
            case {"claim": told}:
                demand = table.require(claim(told))
            case {"mix": rows}:
                demand = table.mix(seat, rows)
                turn.hidden += [token for row in demand.new for token in row] if demand else []
            case {"apart": tokens}:
                table.set_apart(tokens)
            case {"draw": pile, "count": count, "gives": gives}:
                if not table.is_mixed(pile) or any(table.tokens[token].owner == seat for token in pile):
                    raise Illegal("that pile cannot be drawn from")
                places = [below(turn.stream, left) for left in range(len(pile), 0, -1)[:count]]
                assert places == gives, "the rules go on from another draw"
            case {"roll": bound, "gives": gives}:
                assert [below(turn.stream, bound)] == gives, "the rules go on from another roll"
            case {"undetermined": values} if self.log.solo:
                table.make(self.log.solo, frozenset(values))
            case {"settle": token, "value": value}:
                table.reveal(token, value)
            case _:
                raise LookupError(f"an unknown step: {step}")
        if demand:
            turn.demands.append(demand)

    def check_form(self, turn: Turn) -> None:
        move, solo = turn.move, self.log.solo
        assert "waits" in self.now or "winner" in self.now, "the rules stop at a fault that was not found"
        if ("cut" in move) != turn.uses_cut:
            raise Illegal("a cut with no draw")
        if solo and turn.uses_cut and move.data("cut") != digest("roll", move.data("prev")):
            raise Illegal("the roll")
        if len(move.data("tokens")) != 32 * len(turn.hidden):
            raise Illegal("the number of tokens")
        if len(move.data("sealed")) != (72 + len(turn.hidden) if turn.hidden else 0):
            raise Illegal("the length of sealed")
        if ("date" in move) != (self.log.format == 2 and not solo and self.now.get("waits") != move.seat):
            raise Illegal("hand-offs are dated, and nothing else")

    def check_proofs(self, turn: Turn) -> None:
        points, given = chunks(turn.move.data("tokens"), 32), proofs(turn.move.data("proofs"))
        if len(given) != len(turn.demands):
            raise Illegal("the number of proofs")
        self.points.update(zip(turn.hidden, points, strict=True))
        for index, (demand, proof) in enumerate(zip(turn.demands, given, strict=True)):
            if not is_proved(demand, self.points, tag(turn.context, index), proof):
                raise Illegal(f"proof {index}")

    def open(self, turn: Turn, secret: bytes) -> None:
        move = turn.move
        if turn.uses_cut and not self.log.solo and move.data("cut") != primitives.cut(secret, move.data("prev")):
            raise Illegal("the cut is not the derived one")
        if turn.hidden:
            opened = unseal(secret, turn.context, move.data("sealed"))
            if opened is None:
                raise Illegal("the box does not open")
            for index, (token, value) in enumerate(zip(turn.hidden, opened[32:], strict=True)):
                if commit(value, blinding(opened[:32], index)) != self.points[token]:
                    raise Illegal("the openings do not give the tokens")
                self.values[token] = value
        if not all(demand.holds(self.values) for demand in turn.demands):
            raise Illegal("a demand is false")
