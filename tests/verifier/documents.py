"""The kinds of document, the fields of each, and its hash."""

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from primitives import digest, frame
from reading import KIB, written_size
from verdict import Damage, oversized, unknown

SEAT = "[a-z-]{1,32}"
FINGERPRINT = "[0-9a-f]{4}(-[0-9a-f]{4}){7}"

# A `?` marks a field that may be absent, in one format at least.
PLAYER = "entry seat name? key salt lock date?"
CLOSING = "closing seat game after say? date?"
REMARK = "remark seat game after number date"
SHAPES = {
    "invitation": f"format title rules scenario seats level? solo? invited? ruleset pace? {PLAYER}",
    "join": f"joins {PLAYER}",
    "move": "entry seat do say? date? prev cut? tokens? sealed? proofs? opens?",
    "closing resign": f"{CLOSING} opens?",
    "closing stop": CLOSING,
    "closing reveal": f"{CLOSING} secret",
    "remark say": f"{REMARK} say",
    "remark stop": f"{REMARK} round",
    "remark withdraw": f"{REMARK} round",
    "remark claim": REMARK,
    "remark drop": f"{REMARK} absent",
}

Check = Callable[[str], object]


def decode(text: str) -> bytes:
    data = base64.b64decode(text, validate=True)
    if base64.b64encode(data).decode() != text:
        raise ValueError("stray bits")
    return data


def proofs(data: bytes) -> list[bytes]:
    found = []
    at = 0
    while at < len(data):
        size = int.from_bytes(data[at : at + 4], "big")
        at += 4 + size
        if size < 32 or at > len(data):
            raise ValueError("a proof's length")
        found.append(data[at - size : at])
    return found


def chunks(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def like(pattern: str) -> Check:
    return lambda text: re.fullmatch(pattern, text)


def number(least: int = 0, most: int = 2**32 - 1) -> Check:
    return lambda text: re.fullmatch("0|[1-9][0-9]{0,9}", text) and least <= int(text) <= most


def exactly(size: int) -> Check:
    return lambda text: len(decode(text)) == size


def multiple(size: int) -> Check:
    return lambda text: len(decode(text)) % size == 0


def is_date(text: str) -> object:
    return (
        re.fullmatch(r"\d{4}(-\d\d){2}T\d\d(:\d\d){2}Z", text, re.ASCII) and datetime.fromisoformat(text).year >= 1970
    )


CHECKS: dict[str, Check] = {
    **dict.fromkeys(["entry", "rules", "after", "number", "round"], number()),
    **dict.fromkeys(["seat", "solo", "absent"], like(SEAT)),
    **dict.fromkeys(["key", "salt", "lock", "joins", "prev", "cut", "game", "secret"], exactly(32)),
    "seats": like(f"{SEAT}( {SEAT}){{1,7}}"),
    "invited": like(f"{FINGERPRINT}( {FINGERPRINT})*"),
    "say": lambda text: len(text.encode()) <= 2 * KIB,
    "name": lambda text: len(text.encode()) <= 64,
    "tokens": multiple(32),
    "sealed": decode,
    "proofs": lambda text: proofs(decode(text)),
    "opens": multiple(33),
    "sig": exactly(64),
    "date": is_date,
    "pace": number(1, 31_536_000),
}


@dataclass(frozen=True)
class Document:
    kind: str
    fields: dict[str, str]

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def __getitem__(self, key: str) -> str:
        return self.fields[key]

    def number(self, key: str) -> int:
        return int(self[key])

    def data(self, key: str) -> bytes:
        """The bytes of a field, which are none if it is absent."""
        return decode(self.fields.get(key, ""))

    @property
    def seat(self) -> str:
        return self["seat"]

    @property
    def signed(self) -> list[bytes]:
        return [part.encode() for pair in sorted(self.fields.items()) if pair[0] != "sig" for part in pair]

    @property
    def canonical(self) -> bytes:
        return frame("document", *self.signed)

    @cached_property
    def hash(self) -> bytes:
        return digest("document", *self.signed)

    @property
    def size(self) -> int:
        return written_size(self.fields)


def kind_of(fields: dict[str, str]) -> str:
    if "format" in fields:
        return "invitation"
    if "joins" in fields:
        return "join"
    return next((f"{key} {fields[key]}" for key in ("closing", "remark") if key in fields), "move")


def parse(fields: dict[str, str]) -> Document:
    document = Document(kind_of(fields), fields)
    if fields.get("format", "1") not in ("1", "2"):
        raise unknown("the format")
    if document.kind not in SHAPES:
        raise Damage(f"there is no {document.kind}")
    shape = ["sig", *SHAPES[document.kind].split()]
    if missing := [key for key in shape if not key.endswith("?") and key not in fields]:
        raise Damage(f"{missing[0]} is missing")
    for key, value in fields.items():
        if key not in shape and f"{key}?" not in shape:
            raise Damage(f"{key} is unknown")
        try:
            sound = CHECKS.get(key, bool)(value)
        except ValueError:
            sound = False
        if not sound:
            raise Damage(f"{key} is malformed")
    if document.kind == "invitation":
        check_invitation(document)
    if "remark" in document and document["after"] == "0":
        raise Damage("a remark before the invitation")
    if document.size > 256 * KIB:
        raise oversized("an entry")
    return document


def check_invitation(invitation: Document) -> None:
    seats = invitation["seats"].split()
    if invitation["entry"] != "1":
        raise Damage("the invitation's number")
    if len(set(seats)) < len(seats) or invitation.seat not in seats:
        raise Damage("the seats")
    if ("level" in invitation) != ("solo" in invitation):
        raise Damage("level and solo go together")


def check_format(document: Document, invitation: Document) -> None:
    if invitation["format"] == "1":
        if "date" in document or "pace" in document:
            raise Damage("it is of format 2")
    elif document.kind != "move" and "date" not in document:
        raise Damage("date is missing")
    elif document.kind == "closing stop":
        raise Damage("it is of format 1")
    elif document.kind == "remark claim" and "pace" not in invitation:
        raise Damage("a claim with no pace")
