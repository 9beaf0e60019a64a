"""Which moves a take-back may undo, and what it does to the tokens."""

from chain import Log
from demands import AtLeast, Claim, Mix, Reveal
from documents import Document
from signers import consenters
from table import Table
from turn import Turn
from verdict import Illegal


def undone_turns(log: Log, move: Document, turns: list[Turn]) -> list[Turn]:
    kept = int(log.action(move).detail) - len(log.seats)
    if log.solo:
        raise Illegal("a take-back in solitaire")
    if not 0 <= kept < len(turns):
        raise Illegal("it undoes nothing, or more than moves")
    undone = turns[kept:]
    seat = undone[0].move.seat
    if any(turn.move.seat != seat for turn in undone):
        raise Illegal("it undoes the moves of several seats")
    if any("cut" in turn.move or log.action(turn.move).verb != "ordinary" for turn in undone):
        raise Illegal("it undoes a cut, or an action of the protocol's")
    if seat not in (move.seat, *consenters(log, move)):
        raise Illegal("the seat whose moves are undone did not agree")
    return undone


def named(demand: Reveal | Claim) -> set[int]:
    if isinstance(demand, AtLeast):
        return {token for claim in demand.claims for token in named(claim)}
    return {demand.token}


def told_of(undone: list[Turn]) -> set[int]:
    told: set[int] = set()
    # Backwards, since only a later demand can name a mix's new tokens.
    for demand in reversed([demand for turn in undone for demand in turn.demands]):
        if not isinstance(demand, Mix):
            told |= named(demand)
        elif any(token in told for row in demand.new for token in row):
            told.update(token for row in demand.old for token in row)
    # Setting a token apart tells nothing of the mix that made it.
    return told.union(*(turn.apart for turn in undone))


def take_back(table: Table, undone: list[Turn]) -> None:
    table.tokens = list(undone[0].before)
    table.separate(token for token in told_of(undone) if token < len(table.tokens))
