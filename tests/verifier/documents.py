"""A document: its kind, the spelling of each field, and its hash."""

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from actions import NUMBER, PROPOSALS, SEAT, action
from primitives import digest, frame
from reading import KIB, written_size
from shapes import SHAPES, check_readable
from verdict import Damage, oversized, unknown

FINGERPRINT = "[0-9a-f]{4}(-[0-9a-f]{4}){7}"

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
    return lambda text: re.fullmatch(NUMBER, text) and least <= int(text) <= most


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
    **dict.fromkeys(["seating", "head", "pass", "wrapped"], exactly(32)),
    **dict.fromkeys(["sig", "consent", "permission", "acceptance"], exactly(64)),
    "seats": like(f"{SEAT}( {SEAT}){{1,7}}"),
    "invited": like(f"{FINGERPRINT}( {FINGERPRINT})*"),
    "say": lambda text: len(text.encode()) <= 2 * KIB,
    "name": lambda text: len(text.encode()) <= 64,
    "tokens": multiple(32),
    "sealed": decode,
    "proofs": lambda text: proofs(decode(text)),
    "opens": multiple(33),
    "consents": multiple(65),
    "proposal": lambda text: action(text).verb in PROPOSALS,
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
    if "format" in fields and fields["format"] not in map(str, SHAPES):
        raise unknown("the format")
    check_readable(fields, document.kind)
    for key, value in fields.items():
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
