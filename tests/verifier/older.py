"""How players agree in formats 2 and 1, which have no consents."""

from chain import Log
from documents import Document
from verdict import Damage, Illegal


def check_votes(log: Log, move: Document, absent: str, dropped: set[str]) -> None:
    voters = [seat for seat in log.seats if seat not in dropped and log.holder(seat) != log.holder(absent)]
    if move.seat not in voters or len(set(map(log.holder, voters))) < 2:
        raise Illegal("the signer cannot drop that seat")
    before = move.number("entry") - 1
    voted = {vote.seat for vote in log.remarked("drop") if (vote["absent"], vote.number("after")) == (absent, before)}
    voted |= {seat for seat in voters if log.used["remark drop", seat] == 200}
    voted &= set(voters)
    resigned = {seat for seat in voters if log.closing("resign", seat)}
    if set(voters) - voted - resigned or len(set(map(log.holder, voted))) < 2 or move.seat not in voted:
        raise Damage("a vote is missing")
    if set(log.up_to(absent, move.seat)) & set(voters) - resigned:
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
