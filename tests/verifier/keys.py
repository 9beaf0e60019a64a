"""The seat keys that a log publishes, and the earlier ones that they unwrap."""

from chain import Log
from documents import Document
from primitives import lock, wrap
from verdict import breach


def published_keys(log: Log) -> dict[int, bytes]:
    """By entry, the key with which each move was made, if its seat has published one."""
    keys: dict[int, bytes] = {}
    for seat in log.seats:
        if reveal := log.closing("reveal", seat):
            keys |= seat_keys(log, reveal)
    return keys


def seat_keys(log: Log, reveal: Document) -> dict[int, bytes]:
    seat, secret = reveal.seat, reveal.data("secret")
    if not log.unlocks(reveal):
        raise breach(None, seat, "a false key")
    keys = {}
    for move in reversed([move for move in log.moves if move.seat == seat]):
        entry = move.number("entry")
        keys[entry] = secret
        if "wrapped" in move:
            secret = wrap(secret, move.data("wrapped"))
            earlier = [it.data("lock") for it in log.locked[seat] if it.number("entry") < entry]
            if earlier and lock(secret) != earlier[-1]:
                raise breach(entry, seat, "the wrapped key is not the seat's previous one")
    return keys
