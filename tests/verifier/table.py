"""What everyone tracks of the tokens: sets and lots, and so which demands are left to prove."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from demands import AtLeast, Claim, In, Mix, Reveal
from verdict import Illegal

Set = frozenset[int]


@dataclass(frozen=True)
class Token:
    owner: str
    values: Set | None
    lot: int


class Table:
    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.lots = count()

    def make(self, owner: str, values: Set | None, lot: int | None = None) -> int:
        self.tokens.append(Token(owner, values, next(self.lots) if lot is None else lot))
        return len(self.tokens) - 1

    def is_mixed(self, pile: Iterable[int]) -> bool:
        tokens = [self.tokens[token] for token in pile]
        sets, lots = {token.values for token in tokens}, {token.lot for token in tokens}
        return len(sets) <= 1 and (len(lots) <= 1 or len(tokens[0].values or ()) == 1)

    def set_apart(self, tokens: Iterable[int]) -> None:
        renamed: dict[int, int] = {}
        for token, was in [(token, self.tokens[token]) for token in tokens]:
            self.tokens[token] = replace(was, lot=renamed.setdefault(was.lot, next(self.lots)))

    def separate(self, tokens: Iterable[int]) -> None:
        """Puts each in a lot of its own."""
        for token in tokens:
            self.set_apart([token])

    def owned_by(self, seat: str) -> list[int]:
        return [number for number, token in enumerate(self.tokens) if token.owner == seat]

    def narrow(self, token: int, values: Set) -> None:
        self.tokens[token] = replace(self.tokens[token], values=values)

    def reveal(self, token: int, value: int) -> Reveal | None:
        known = self.tokens[token].values
        if known is not None and value not in known:
            raise Illegal("the token cannot hold that")
        self.narrow(token, frozenset([value]))
        return None if known == frozenset([value]) else Reveal(token, value)

    def require(self, claim: Claim) -> Claim | None:
        reduced = self.reduce(claim)
        if reduced is False:
            raise Illegal("public facts refute the claim")
        if reduced is True:
            return None
        for token, values in confined(reduced).items():
            self.narrow(token, values)
        return reduced

    def reduce(self, claim: Claim) -> Claim | bool:
        if isinstance(claim, In):
            known = self.tokens[claim.token].values
            values = claim.values if known is None else claim.values & known
            return bool(values) and (values == known or In(claim.token, values))
        reduced = [self.reduce(part) for part in claim.claims]
        k = claim.k - sum(part is True for part in reduced)
        left = [part for part in reduced if not isinstance(part, bool)]
        if k <= 0 or k > len(left):
            return k <= 0
        return left[0] if len(left) == 1 else AtLeast(k, left)

    def mix(self, owner: str, rows: list[list[int]]) -> Mix | None:
        columns = list(zip(*rows, strict=True))
        if all(map(self.is_mixed, columns)):
            return None
        if len(rows) > 256:
            raise Illegal("too many rows")
        sets = [self.union(column) for column in columns]
        lot = next(self.lots)
        return Mix(rows, [[self.make(owner, values, lot) for values in sets] for _ in rows])

    def union(self, column: Sequence[int]) -> Set | None:
        sets = [self.tokens[token].values for token in column]
        return None if None in sets else frozenset(value for values in sets for value in values or ())


def confined(claim: Claim) -> dict[int, Set]:
    if isinstance(claim, In):
        return {claim.token: claim.values}
    parts = [confined(part) for part in claim.claims]
    found = {}
    for token in {token for part in parts for token in part}:
        sets = [part[token] for part in parts if token in part]
        if claim.k == len(parts):
            found[token] = frozenset.intersection(*sets)
        elif len(sets) == len(parts):
            found[token] = frozenset.union(*sets)
    return found
