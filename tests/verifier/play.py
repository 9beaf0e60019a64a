"""Steps 2 to 5 of "Verifying", and the audit. What only the title knows comes from a rules file."""

import re
from typing import Any

import primitives
from actions import PROPOSALS
from chain import Log
from demands import AtLeast, Claim, Demand, In, is_proved, opens, tag
from documents import Document, chunks, proofs
from endings import NOBODY, result
from keys import published_keys
from older import check_votes
from primitives import G, below, blinding, commit, digest, times, unseal
from signers import agreement, check_resigned, stand_in, substitute
from table import Table
from takeback import take_back, undone_turns
from turn import Turn
from verdict import Damage, Illegal, at, breach, unknown

Json = Any
# The version of the rules that goes with each format.
RULES = {3: 2, 2: 2, 1: 1}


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
        self.keys = published_keys(log)
        if "unknown" in self.now or log.invitation.number("rules") != RULES[log.format]:
            raise unknown("the title or its rules")
        if "illegal" in self.now:
            raise breach(1, log.invitation.seat, "the title cannot start so")
        for step in self.now["steps"]:
            self.public(step)
        for move in log.moves:
            try:
                turn = self.play(move)
                if audit and (secret := self.keys.get(move.number("entry"))):
                    self.open(turn, secret)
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
        excused = {*self.dropped, self.log.solo}
        return [seat for seat in self.log.seats if seat not in excused and not self.log.closing("reveal", seat)]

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
        log, (verb, detail) = self.log, self.log.action(move)
        if verb in ("without", "drop") and detail != waits:
            raise Illegal("the rules do not wait for that seat")
        if "consents" in move and verb not in PROPOSALS:
            raise Illegal("consents to what is no proposal")
        self.check_openings(move, self.now.get("sealed", []) if verb == "without" else [])
        passed_over = self.check_signer(move, waits)
        context = digest("context", log.id, move.data("prev"), move.seat.encode(), move["do"].encode())
        turn = Turn(move, context, tuple(self.table.tokens))
        if verb == "take-back":
            take_back(self.table, undone_turns(log, move, self.turns))
        if verb == "stop":
            self.now = {"winner": NOBODY}
        elif verb == "take-over":
            self.table.separate(self.table.owned_by(move.seat))
        else:
            self.apply(turn)
        if verb == "without":
            turn.demands = []
        if verb == "drop":
            if log.format == 2:
                check_votes(log, move, waits, self.dropped)
            self.dropped.add(waits)
        check_resigned(log, set(passed_over) - self.dropped)
        self.check_form(turn)
        self.check_proofs(turn)
        return turn

    def check_signer(self, move: Document, waits: str) -> list[str]:
        """Returns the seats that the move passes over, which must be out of the game."""
        if move.seat in self.dropped:
            raise Illegal("the seat has been dropped")
        match self.log.action(move).verb:
            case "ordinary":
                if move.seat != waits:
                    raise Illegal("out of turn")
                return []
            case "without":
                return stand_in(self.log, move, waits)
            case "take-over":
                return substitute(self.log, move, waits)
            case "drop" if self.log.format == 2:
                if move.seat == waits:
                    raise Illegal("the seat drops itself")
                return []
            case _:
                return agreement(self.log, move, waits, self.dropped)

    def apply(self, turn: Turn) -> None:
        self.now = self.told[turn.move.number("entry")]
        if "illegal" in self.now:
            raise Illegal("the title refuses the action")
        for step in self.now["steps"]:
            self.step(turn, step)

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
                turn.apart += tokens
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
