"""The ways in which a log is refused."""


class Refusal(Exception):
    def __init__(self, reason: str, **verdict: str | int | None) -> None:
        super().__init__(reason)
        self.verdict = verdict


class Damage(Exception):
    """What is wrong with a document, before its place is known. Anyone may have done it."""


class Illegal(Exception):
    """What is wrong with a move, before it is laid at its signer's door."""


def oversized(what: str) -> Refusal:
    return Refusal(what, verdict="oversized")


def unknown(what: str) -> Refusal:
    return Refusal(what, verdict="unknown-version")


def at(verdict: str, entry: int, reason: object = "") -> Refusal:
    return Refusal(str(reason), verdict=verdict, entry=entry)


def breach(entry: int | None, seat: str, reason: object) -> Refusal:
    return Refusal(str(reason), verdict="breach", entry=entry, seat=seat)
