"""Step 1 of "Verifying": signatures, numbers and links, and the limits of a whole log."""

from collections import Counter
from collections.abc import Iterator

from documents import Document, check_format, parse
from primitives import digest, fingerprint, is_signed, lock
from reading import KIB, MIB, read, split
from verdict import Damage, Refusal, at, oversized


def documents(data: bytes) -> Iterator[tuple[int, Document]]:
    """Each with the number by which its damage is named."""
    place = 1
    found = list(split(data))
    if len(found) > 36_408:
        raise oversized("the documents")
    for lines in found:
        try:
            document = parse(read(lines))
        except Damage as error:
            raise at("damaged", place, error) from error
        yield place, document
        place += "remark" not in document


class Log:
    def __init__(self, data: bytes) -> None:
        found = list(documents(data))
        if not found:
            raise at("damaged", 1, "it is empty")
        self.invitation = found[0][1]
        if self.invitation.kind != "invitation":
            raise at("gap", 1)
        self.format = self.invitation.number("format")
        self.id = self.invitation.hash
        self.seats = self.invitation["seats"].split()
        self.guests = [seat for seat in self.seats if seat != self.invitation.seat]
        self.solo = self.invitation.fields.get("solo")
        self.players = {self.invitation.seat: self.invitation}
        self.moves: list[Document] = []
        self.closings: dict[tuple[str, str], Document] = {}
        self.remarks: list[Document] = []
        self.kept: set[bytes] = set()
        self.used: Counter[tuple[str, ...]] = Counter()
        for place, document in found:
            try:
                self.add(document)
            except Damage as error:
                raise at("damaged", place, error) from error

    @property
    def entries(self) -> int:
        return len(self.players) + len(self.moves)

    @property
    def seating(self) -> bytes:
        return digest("seating", self.id, *(self.players[seat].hash for seat in self.guests))

    def key(self, seat: str) -> bytes:
        if seat not in self.players:
            raise Damage(f"nobody holds {seat}")
        return self.players[seat].data("key")

    def closing(self, kind: str, seat: str) -> Document | None:
        return self.closings.get((f"closing {kind}", seat))

    def remarked(self, kind: str) -> list[Document]:
        return [remark for remark in self.remarks if remark["remark"] == kind]

    def spend(self, amount: int, limit: int, *account: str) -> bool:
        """Takes this from an allowance, if it has room."""
        if self.used[account] + amount > limit:
            return False
        self.used[account] += amount
        return True

    def add(self, document: Document) -> None:
        if document.kind == "move" and (free := [seat for seat in self.guests if seat not in self.players]):
            raise at("gap", 2 + self.guests.index(free[0]))
        key = document.data("key") or self.key(document.seat)
        if not is_signed(key, document.hash, document.data("sig")):
            raise Damage("a signature")
        if document.hash in self.kept:
            return
        if document.kind != "move" and (document.data("joins") or document.data("game") or document.hash) != self.id:
            raise Refusal(document.kind, verdict="other-game")
        check_format(document, self.invitation)
        if document.kind == "join":
            self.join(document)
        elif document.kind == "move":
            self.move(document)
        elif document.kind != "invitation" and not self.outside(document):
            return
        self.kept.add(document.hash)
        if "remark" not in document and not self.spend(document.size, (16 if self.format == 1 else 12) * MIB, "play"):
            raise oversized("the log")

    def join(self, join: Document) -> None:
        number, key = join.number("entry"), join.data("key")
        if join.seat not in self.guests or number != 2 + self.guests.index(join.seat):
            raise Damage("a join's seat or number")
        invited = self.invitation.fields.get("invited")
        if (invited and fingerprint(key) not in invited.split()) or (self.solo and key != self.invitation.data("key")):
            raise at("uninvited", number)
        if join.seat in self.players:
            raise at("fork", number)
        self.players[join.seat] = join

    def move(self, move: Document) -> None:
        number = move.number("entry")
        index = number - len(self.seats) - 1
        if index < 0:
            raise Damage("a move has the number of a join")
        if index > len(self.moves):
            raise at("gap", self.entries + 1)
        if move.data("prev") != (self.moves[index - 1].hash if index else self.seating):
            raise at("stray", number)
        if index < len(self.moves):
            raise at("fork", number)
        if number > 20_000:
            raise oversized("the entries")
        if self.format == 2 and not self.spend(len(move.fields.get("say", "").encode()), 64 * KIB, "talk", move.seat):
            raise oversized("the talk in a seat's moves")
        self.moves.append(move)

    def outside(self, document: Document) -> bool:
        """Whether the closing statement or remark is kept."""
        if document.number("after") > self.entries:
            raise at("gap", self.entries + 1)
        if "remark" in document:
            cost, limit = (document.size, 256 * KIB) if document.kind == "remark say" else (1, 200)
            if has_room := self.spend(cost, limit, document.kind, document.seat):
                self.remarks.append(document)
            return has_room
        if "secret" in document and document.seat in self.guests and not self.unlocks(document):
            return False
        return self.closings.setdefault((document.kind, document.seat), document) is document

    def unlocks(self, reveal: Document) -> bool:
        return lock(reveal.data("secret")) == self.players[reveal.seat].data("lock")
