"""The table of results."""

from chain import Log
from older import agreed_to_stop

NOBODY = "nobody"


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
    players = [seat for seat in playing if seat != log.solo]
    return NOBODY if log.format < 3 and agreed_to_stop(log, players) else None
