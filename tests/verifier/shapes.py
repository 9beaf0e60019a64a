"""The fields of each kind of document, in each format. A `?` marks a field that may be absent."""

from collections.abc import Collection

from verdict import Damage

TERMS = "format title rules scenario seats level? solo? invited? ruleset"
PLAYER = "entry seat name? key salt"
MOVE = "entry seat do say? prev cut? tokens? sealed? proofs? opens?"
CLOSING = "closing seat game after say?"
REMARK = "remark seat game after number date"
SUBSTITUTE = "key name? pass permission acceptance wrapped"

SHAPES = {
    3: {
        "invitation": f"{TERMS} {PLAYER} date pace?",
        "join": f"joins {PLAYER} date",
        "move": f"{MOVE} lock? consents?",
        "take-over": f"{MOVE} lock? consents? {SUBSTITUTE}",
        "closing resign": f"{CLOSING} seating date opens?",
        "closing reveal": f"{CLOSING} seating date secret",
        "remark say": f"{REMARK} say",
        "remark sent": f"{REMARK} head",
        "remark claim": f"{REMARK} head",
        "remark consent": f"{REMARK} head proposal consent",
        "remark decline": f"{REMARK} head proposal",
    },
    2: {
        "invitation": f"{TERMS} {PLAYER} lock date pace?",
        "join": f"joins {PLAYER} lock date",
        "move": f"{MOVE} date?",
        "closing resign": f"{CLOSING} date opens?",
        "closing reveal": f"{CLOSING} date secret",
        "remark say": f"{REMARK} say",
        "remark claim": REMARK,
        "remark stop": f"{REMARK} round",
        "remark withdraw": f"{REMARK} round",
        "remark drop": f"{REMARK} absent",
    },
    1: {
        "invitation": f"{TERMS} {PLAYER} lock",
        "join": f"joins {PLAYER} lock",
        "move": MOVE,
        "closing resign": f"{CLOSING} opens?",
        "closing reveal": f"{CLOSING} secret",
        "closing stop": CLOSING,
    },
}


def check_among(fields: Collection[str], shapes: list[str]) -> None:
    """The fields must include those that every shape needs, and none that every shape lacks."""
    if not shapes:
        raise Damage("there is no such kind of document")
    keys = [{"sig", *shape.split()} for shape in shapes]
    if missing := [key for key in set.intersection(*keys) if not key.endswith("?") and key not in fields]:
        raise Damage(f"{min(missing)} is missing")
    if unknown := set(fields) - {key.rstrip("?") for key in set.union(*keys)}:
        raise Damage(f"{min(unknown)} is unknown")


def check_readable(fields: Collection[str], kind: str) -> None:
    """What can be said of a document before its log's format is known."""
    kinds = ["move", "take-over"] if kind == "move" else [kind]
    check_among(fields, [shapes[kind] for shapes in SHAPES.values() for kind in kinds if kind in shapes])


def check_shape(fields: Collection[str], kind: str, version: int) -> None:
    check_among(fields, [SHAPES[version][kind]] if kind in SHAPES[version] else [])
