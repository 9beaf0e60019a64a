"""The three demands: what proves each, and what it means on plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from primitives import ORDER, G, H, be32, commit, frame, is_point, minus, plus, scalar, times
from sigma import Equation, Leaf, Node, Relation, proves
from verdict import Illegal

Points = Mapping[int, bytes]
Values = Mapping[int, int]


def point(points: Points, token: int) -> bytes:
    if not is_point(points[token]):
        raise Illegal("a token is no point")
    return points[token]


@dataclass(frozen=True)
class Reveal:
    token: int
    value: int

    def holds(self, values: Values) -> bool:
        return values[self.token] == self.value


@dataclass(frozen=True)
class In:
    token: int
    values: frozenset[int]

    def holds(self, values: Values) -> bool:
        return values[self.token] in self.values

    def statement(self, points: Points, tag: bytes) -> Node:
        equations = [Equation([(3, 1)], [(0, 2, 1)])]
        shifted = [minus(point(points, self.token), times(v, G)) for v in sorted(self.values)]
        return Node(1, [Leaf(Relation([H, element], equations)) for element in shifted])


@dataclass(frozen=True)
class AtLeast:
    k: int
    claims: "list[Claim]"

    def holds(self, values: Values) -> bool:
        return sum(claim.holds(values) for claim in self.claims) >= self.k

    def statement(self, points: Points, tag: bytes) -> Node:
        return Node(self.k, [claim.statement(points, tag) for claim in self.claims])


@dataclass(frozen=True)
class Mix:
    old: list[list[int]]
    new: list[list[int]]

    def holds(self, values: Values) -> bool:
        old, new = (sorted([values[token] for token in row] for row in rows) for rows in (self.old, self.new))
        return old == new

    def challenges(self, points: Points, tag: bytes) -> tuple[int, int]:
        n, width = len(self.old), len(self.old[0])
        parts = [tag, be32(width), be32(n * width), *(points[token] for row in self.old + self.new for token in row)]
        return scalar("shuffle-point", *parts), scalar("shuffle-fold", *parts)

    def statement(self, points: Points, tag: bytes) -> Relation:
        x, y = self.challenges(points, tag)
        n, shift = len(self.old), times(x, G)

        def fold(row: Sequence[int]) -> bytes:
            columns = (point(points, token) for token in reversed(row))
            return reduce(lambda rest, column: plus(times(y, rest), column), columns)

        elements, equations = [H], []
        for i, (old, new) in enumerate(zip(self.old, self.new, strict=True)):
            elements += [minus(fold(old), shift), minus(shift, fold(new))]
            equation = Equation([], [(2 * i, 2, 1)])
            if i == 0:
                equation.image.append((3, -1))
            else:
                equation.terms.append((2 * i - 1, 3 + 2 * i, 1))
            if i == n - 1:
                equation.image.append((4 + 2 * i, -1))
            else:
                equation.terms.append((2 * i + 1, 4 + 2 * i, 1))
            equations.append(equation)
        return Relation(elements, equations)


Claim = In | AtLeast
Demand = Reveal | Claim | Mix


def tag(context: bytes, index: int) -> bytes:
    return frame("proof-CMPT-with-sigma-proofs_TurboShake128_Ristretto255", context, be32(index))


def opens(commitment: bytes, value: int, blinding: bytes) -> bool:
    r = int.from_bytes(blinding, "little")
    return len(blinding) == 32 and r < ORDER and commit(value, r) == commitment


def is_proved(demand: Demand, points: Points, tag: bytes, proof: bytes) -> bool:
    if isinstance(demand, Reveal):
        return opens(points[demand.token], demand.value, proof)
    return proves(demand.statement(points, tag), tag, proof)
