"""Going on without a seat, stopping, and the table of results."""

from chain import Log
from documents import Document
from verdict import Damage, Illegal

NOBODY = "nobody"


def between(log: Log, first: str, last: str) -> list[str]:
    at = log.seats.index(first)
    after = log.seats[at + 1 :] + log.seats[:at]
    return after[: after.index(last)]


def check_without(log: Log, move: Document, absent: str, dropped: set[str]) -> None:
    for seat in [absent, *between(log, absent, move.seat)]:
        if seat not in dropped and not log.closing("resign", seat):
            raise Damage(f"the resignation of {seat} is missing")


def check_drop(log: Log, move: Document, absent: str, dropped: set[str]) -> None:
    voters = [seat for seat in log.seats if seat not in dropped and log.key(seat) != log.key(absent)]
    if move.seat not in voters or len(set(map(log.key, voters))) < 2:
        raise Illegal("the signer cannot drop that seat")
    before = move.number("entry") - 1
    voted = {vote.seat for vote in log.remarked("drop") if (vote["absent"], vote.number("after")) == (absent, before)}
    voted |= {seat for seat in voters if log.used["remark drop", seat] == 200}
    voted &= set(voters)
    resigned = {seat for seat in voters if log.closing("resign", seat)}
    if set(voters) - voted - resigned or len(set(map(log.key, voted))) < 2 or move.seat not in voted:
        raise Damage("a vote is missing")
    if set(between(log, absent, move.seat)) & set(voters) - resigned:
        raise Damage("a resignation is missing")


def agreed_to_stop(log: Log, playing: list[str]) -> bool:
    if log.format == 1:
        return all(log.closing("stop", seat) for seat in playing)
    # Each offer that is not void, with the entry at which it lapses.
    offers: list[tuple[Document, int | None]] = []
    for offer in log.remarked("stop"):
        later = [move for move in log.moves if move.number("entry") > offer.number("after")]
        lapse = next((move.number("entry") for move in later if move.seat != offer.seat), None)
        answers = [move.number("entry") for move in later if lapse and move.seat == offer.seat]
        answer = next((entry for entry in answers if lapse and entry > lapse), None)
        reveal = log.closing("reveal", offer.seat)
        if answer is None or (reveal and reveal.number("after") < answer):
            offers.append((offer, lapse))

    def standing(m: int, r: str) -> set[str]:
        return {o.seat for o, lapse in offers if o["round"] == r and o.number("after") <= m < (lapse or m + 1)}

    return any(set(playing) <= standing(offer.number("after"), offer["round"]) for offer, _ in offers)


def result(log: Log, ending: str | None, dropped: set[str]) -> str | None:
    """The winner, `NOBODY`, or None while the game goes on. `ending` says the same of the rules alone."""
    resigned = {seat: closing for seat in log.seats if (closing := log.closing("resign", seat))}
    played_on = {
        move.seat
        for move in log.moves
        if move.seat in resigned and move.number("entry") > resigned[move.seat].number("after")
    } - dropped
    playing = [seat for seat in log.seats if seat not in resigned and seat not in dropped]
    if ending and not played_on:
        return ending
    if len(playing) <= 1:
        return playing[0] if playing else NOBODY
    if ending:
        return NOBODY if ending in played_on else ending
    return NOBODY if agreed_to_stop(log, [seat for seat in playing if seat != log.solo]) else None
