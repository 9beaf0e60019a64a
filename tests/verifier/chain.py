"""Step 1 of "Verifying": signatures, numbers and links, and the limits of a whole log."""

from collections import Counter
from collections.abc import Iterator

from actions import Action, action
from documents import Document, parse
from primitives import consent_hash, digest, fingerprint, is_signed, lock
from reading import KIB, MIB, read, split
from shapes import check_shape
from verdict import Damage, Refusal, at, oversized


def documents(data: bytes) -> Iterator[tuple[int, Document]]:
    """Each with the number by which its damage is named."""
    place = 1
    found = list(split(data))
    if len(found) > 56_408:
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
        self.take_overs: list[Document] = []
        # The entries that have given each seat a `lock`, in order.
        self.locked: dict[str, list[Document]] = {seat: [] for seat in self.seats}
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

    @property
    def is_seated(self) -> bool:
        return len(self.players) == len(self.seats)

    def gap(self) -> Refusal:
        free = (2 + place for place, seat in enumerate(self.guests) if seat not in self.players)
        return at("gap", next(free, self.entries + 1))

    def moves_to(self, entry: int) -> list[Document]:
        return self.moves[: max(0, entry - len(self.seats))]

    def move_at(self, entry: int) -> Document | None:
        index = entry - len(self.seats) - 1
        return self.moves[index] if 0 <= index < len(self.moves) else None

    def head(self, after: int) -> bytes | None:
        if move := self.move_at(after):
            return move.hash
        return self.seating if self.is_seated and after == len(self.seats) else None

    def action(self, move: Document) -> Action:
        return action(move["do"], self.format)

    def holders(self, seat: str, after: int | None = None) -> list[bytes]:
        """The keys that have held the seat, in order, up to that entry or to the end."""
        if seat not in self.players:
            raise Damage(f"nobody holds {seat}")
        own = (it for it in self.take_overs if it.seat == seat and (after is None or it.number("entry") <= after))
        return [entry.data("key") for entry in (self.players[seat], *own)]

    def holder(self, seat: str, after: int | None = None) -> bytes:
        return self.holders(seat, after)[-1]

    def round_from(self, first: str) -> list[str]:
        place = self.seats.index(first)
        return self.seats[place:] + self.seats[:place]

    def up_to(self, first: str, last: str) -> list[str]:
        """The seats from `first`, going round, that come before `last`."""
        order = self.round_from(first)
        return order[: order.index(last)]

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
        if document.kind == "move" and not self.is_seated:
            raise self.gap()
        signer = self.signer(document)
        if document.hash in self.kept:
            return
        self.check_game(document)
        if document.kind == "invitation":
            self.check_fields(document)
        elif document.kind == "join":
            self.join(document)
        elif document.kind == "move":
            self.move(document)
        elif not (self.remark(document) if "remark" in document else self.close(document, signer)):
            return
        self.kept.add(document.hash)
        if "lock" in document:
            self.locked[document.seat].append(document)
        is_play = "remark" not in document or document.kind == "remark sent"
        if is_play and not self.spend(document.size, (16 if self.format == 1 else 12) * MIB, "play"):
            raise oversized("the log")

    def signer(self, document: Document) -> bytes:
        """The key that signed the document, among those that may have."""
        if "closing" in document:
            keys = self.holders(document.seat)
        elif "remark" in document:
            keys = [self.holder(document.seat, document.number("after"))]
        elif document.kind == "move" and self.action(document).verb != "take-over":
            keys = [self.holder(document.seat, document.number("entry") - 1)]
        elif "key" in document:
            keys = [document.data("key")]
        else:
            raise Damage("key is missing")
        for key in keys:
            if is_signed(key, document.hash, document.data("sig")):
                return key
        raise Damage("a signature")

    def check_game(self, document: Document) -> None:
        if document.kind != "move" and (document.data("joins") or document.data("game") or document.hash) != self.id:
            raise Refusal(document.kind, verdict="other-game")
        if "closing" in document and self.format == 3:
            if not self.is_seated:
                raise self.gap()
            if "seating" in document and document.data("seating") != self.seating:
                raise Refusal("the seating", verdict="other-game")

    def check_fields(self, document: Document) -> None:
        takes_over = document.kind == "move" and self.action(document).verb == "take-over"
        check_shape(document.fields, "take-over" if takes_over else document.kind, self.format)
        if document.kind == "move" and ("lock" in document) != (takes_over or not self.locked[document.seat]):
            raise Damage("a seat's first move and a take-over have a lock, and no other")
        if document.kind == "remark claim" and "pace" not in self.invitation:
            raise Damage("a claim with no pace")

    def join(self, join: Document) -> None:
        number, key = join.number("entry"), join.data("key")
        if join.seat not in self.guests or number != 2 + self.guests.index(join.seat):
            raise Damage("a join's seat or number")
        invited = self.invitation.fields.get("invited")
        if (invited and fingerprint(key) not in invited.split()) or (self.solo and key != self.invitation.data("key")):
            raise at("uninvited", number)
        if join.seat in self.players:
            raise at("fork", number)
        self.check_fields(join)
        self.players[join.seat] = join

    def move(self, move: Document) -> None:
        number, takes_over = move.number("entry"), self.action(move).verb == "take-over"
        if number <= len(self.seats):
            raise Damage("a move has the number of a join")
        if number > self.entries + 1:
            raise self.gap()
        if move.data("prev") != self.head(number - 1):
            raise at("stray", number)
        if takes_over:
            self.check_permitted(move)
        if number <= self.entries or (takes_over and self.closing("resign", move.seat)):
            raise at("fork", number)
        self.check_fields(move)
        if number > 20_000:
            raise oversized("the entries")
        if self.format > 1 and not self.spend(len(move.fields.get("say", "").encode()), 64 * KIB, "talk", move.seat):
            raise oversized("the talk in a seat's moves")
        if takes_over:
            self.hand_over(move)
        self.moves.append(move)

    def hand_over(self, move: Document) -> None:
        if not self.spend(1, 16, "substitutes", move.seat):
            raise oversized("a seat's substitutes")
        self.take_overs.append(move)
        if reveal := self.closings.pop(("closing reveal", move.seat), None):
            self.kept.remove(reveal.hash)
            self.used["play",] -= reveal.size

    def check_permitted(self, move: Document) -> None:
        before, seat = move.number("entry") - 1, move.seat
        anchor = next((it.hash for it in reversed(self.moves_to(before)) if it.seat == seat), self.seating)
        for field, signer, admitted in (
            ("permission", self.holder(seat, before), move.data("pass")),
            ("acceptance", move.data("pass"), move.data("key")),
        ):
            if not is_signed(signer, digest(field, anchor, seat.encode(), admitted), move.data(field)):
                raise Damage(f"the {field} is false")

    def remark(self, remark: Document) -> bool:
        """Whether the remark is kept."""
        after, seat = remark.number("after"), remark.seat
        if after > self.entries:
            raise self.gap()
        self.check_fields(remark)
        if "head" in remark and remark.data("head") != self.head(after):
            return False
        if "consent" in remark:
            signed = consent_hash(remark.data("head"), seat, remark["proposal"])
            if not is_signed(self.holder(seat, after), signed, remark.data("consent")):
                raise Damage("a false consent")
        if remark.kind == "remark sent":
            move = self.move_at(after)
            keeps = move is not None and move.seat == seat and self.spend(1, 1, remark.kind, remark["after"])
        elif remark.kind == "remark say":
            keeps = self.spend(remark.size, 256 * KIB, remark.kind, seat)
        else:
            keeps = self.spend(1, 200, remark.kind, seat)
        if keeps:
            self.remarks.append(remark)
        return keeps

    def close(self, closing: Document, signer: bytes) -> bool:
        """Whether the closing statement is kept."""
        is_by_holder = signer == self.holder(closing.seat)
        if is_by_holder and closing.number("after") > self.entries:
            raise self.gap()
        self.check_fields(closing)
        is_before_take_over = any(
            "wrapped" in entry and entry.number("entry") > closing.number("after")
            for entry in self.locked[closing.seat]
        )
        if not is_by_holder or is_before_take_over:
            return False
        if self.format < 3 and "secret" in closing and closing.seat in self.guests and not self.unlocks(closing):
            return False
        return self.closings.setdefault((closing.kind, closing.seat), closing) is closing

    def unlocks(self, reveal: Document) -> bool:
        locked = self.locked[reveal.seat]
        return not locked or lock(reveal.data("secret")) == locked[-1].data("lock")
