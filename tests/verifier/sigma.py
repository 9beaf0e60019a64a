"""Sigma proofs: relations, trees of them, their encoding and the challenge."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from documents import chunks
from primitives import IDENTITY, ORDER, G, le32, plus, sponge, times

LABEL = b"sigma-proofs composition "


def sized(data: bytes) -> bytes:
    return le32(len(data)) + data


def big(m: int) -> bytes:
    return (m % ORDER).to_bytes(32, "big")


@dataclass(frozen=True)
class Equation:
    image: list[tuple[int, int]]
    terms: list[tuple[int, int, int]]

    def encode(self) -> bytes:
        image = b"".join(le32(e) + big(m) for e, m in self.image)
        terms = b"".join(le32(s) + le32(e) + big(m) for s, e, m in self.terms)
        return le32(len(self.image)) + image + le32(len(self.terms)) + terms


@dataclass(frozen=True)
class Relation:
    """`elements` begin at E[2]."""

    elements: list[bytes]
    equations: list[Equation]

    @property
    def scalars(self) -> int:
        return 1 + max(s for equation in self.equations for s, _, _ in equation.terms)

    def encode(self) -> bytes:
        return le32(len(self.equations)) + b"".join([*map(Equation.encode, self.equations), *self.elements])

    def points(self, c: int, response: Iterator[int]) -> Iterator[bytes]:
        z = [next(response) for _ in range(self.scalars)]
        elements = [IDENTITY, G, *self.elements]
        for equation in self.equations:
            parts = [(m * z[s], e) for s, e, m in equation.terms] + [(-c * m, e) for e, m in equation.image]
            yield reduce(plus, (times(m, elements[e]) for m, e in parts))


@dataclass(frozen=True)
class Leaf:
    relation: Relation

    @property
    def scalars(self) -> int:
        return self.relation.scalars

    def encode(self) -> bytes:
        return LABEL + b"SIMPLE" + sized(self.relation.encode())

    def points(self, c: int, response: Iterator[int]) -> Iterator[bytes]:
        return self.relation.points(c, response)


@dataclass(frozen=True)
class Node:
    """`k` of its branches."""

    k: int
    branches: "list[Leaf | Node]"

    @property
    def scalars(self) -> int:
        return len(self.branches) - self.k + sum(branch.scalars for branch in self.branches)

    def encode(self) -> bytes:
        n = len(self.branches)
        name = b"AND" if self.k == n else b"OR" if self.k == 1 else b"THRESHOLD" + le32(self.k)
        return LABEL + name + le32(n) + b"".join(sized(branch.encode()) for branch in self.branches)

    def points(self, c: int, response: Iterator[int]) -> Iterator[bytes]:
        n = len(self.branches)
        shares = [next(response) for _ in range(n - self.k)]
        if self.k == 1:
            challenges = [*shares, c - sum(shares)]
        else:
            challenges = [interpolate([c, *shares], x) for x in range(1, n + 1)]
        for branch, challenge in zip(self.branches, challenges, strict=True):
            yield from branch.points(challenge, response)


def interpolate(values: list[int], x: int) -> int:
    """P(x), for the polynomial of least degree with P(i) = values[i]."""
    total = 0
    for i, value in enumerate(values):
        above, under = value, 1
        for j in range(len(values)):
            if j != i:
                above, under = above * (x - j) % ORDER, under * (i - j) % ORDER
        total += above * pow(under, -1, ORDER)
    return total % ORDER


def session(tag: bytes) -> bytes:
    return sponge(b"irtf-cfrg-fiat-shamir/session-id", tag, 32)


def proves(statement: Relation | Node, tag: bytes, proof: bytes) -> bool:
    if len(proof) != 32 * (1 + statement.scalars):
        return False
    c, *response = scalars = [int.from_bytes(chunk, "big") for chunk in chunks(proof, 32)]
    if max(scalars) >= ORDER:
        return False
    points = b"".join(statement.points(c, iter(response)))
    return c == int.from_bytes(sponge(session(tag), statement.encode() + points, 48), "little") % ORDER
