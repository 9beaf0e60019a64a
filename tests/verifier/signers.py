"""Who may sign the protocol's own actions.

Each check raises a breach, or returns the seats that the move passes over. Those must have resigned or been dropped.
"""

from collections.abc import Iterable

from chain import Log
from documents import Document, chunks
from primitives import consent_hash, is_signed
from verdict import Damage, Illegal


def stand_in(log: Log, move: Document, absent: str) -> list[str]:
    if move.seat == absent:
        raise Illegal("the seat stands in for itself")
    return log.up_to(absent, move.seat)


def substitute(log: Log, move: Document, waits: str) -> list[str]:
    if log.solo:
        raise Illegal("a substitute in solitaire")
    return log.up_to(waits, move.seat)


def consenters(log: Log, move: Document) -> list[str]:
    consents = chunks(move.data("consents"), 65)
    places = [consent[0] for consent in consents]
    if places != sorted(set(places)) or any(place >= len(log.seats) for place in places):
        raise Illegal("the places of the consents")
    seats = [log.seats[place] for place in places]
    for seat, consent in zip(seats, consents, strict=True):
        holder = log.holder(seat, move.number("entry") - 1)
        if not is_signed(holder, consent_hash(move.data("prev"), seat, move["do"]), consent[1:]):
            raise Illegal("a false consent")
    return seats


def agreement(log: Log, move: Document, waits: str, dropped: set[str]) -> list[str]:
    keys = {seat: log.holder(seat, move.number("entry") - 1) for seat in log.seats}
    verb = log.action(move).verb
    parties = [seat for seat in log.round_from(waits) if seat not in dropped and seat != log.solo]
    if verb == "drop":
        parties = [seat for seat in parties if keys[seat] != keys[waits]]
    if move.seat not in parties:
        raise Illegal("the signer is no party")
    agreed = {move.seat, *(consenting := consenters(log, move))}
    if not set(consenting) <= set(parties[parties.index(move.seat) + 1 :]):
        raise Illegal("a consent is not that of a later party")
    if len(parties) > 1 and not consenting:
        raise Illegal("nobody consents")
    if verb == "drop" and len({keys[seat] for seat in agreed}) == 1:
        raise Illegal("one key cannot drop a seat")
    if verb == "drop" and len({log.players[seat].data("key") for seat in agreed}) == 1:
        raise Illegal("seats that began with one key cannot drop a seat")
    return [seat for seat in parties if seat not in agreed]


def check_resigned(log: Log, seats: Iterable[str]) -> None:
    if missing := [seat for seat in seats if not log.closing("resign", seat)]:
        raise Damage(f"the resignation of {min(missing)} is missing")
