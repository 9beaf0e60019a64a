"""This verifier against every published vector."""

import json
import unittest
from pathlib import Path

import primitives
from chain import Log, documents
from demands import Demand, Mix, Reveal, tag
from judge import judge
from play import Game, Json
from turn import Turn

VECTORS = Path(__file__).parent.parent / "vectors"
FORMATS = [VECTORS / f"format-{number}" for number in (3, 2, 1)]


def load(path: Path) -> Json:
    return json.loads(path.read_bytes())


def little(scalar: int) -> str:
    return scalar.to_bytes(32, "little").hex()


def seat_values(log: Log, seat: str, identity: bytes) -> Json:
    key = primitives.public_key(identity)
    if log.format == 3:
        secret = primitives.seat_key(identity, log.seating, seat)
    else:
        secret = primitives.older_seat_key(identity, log.players[seat].data("salt"), seat)
    return {
        "seat": seat,
        "identity": identity.hex(),
        "key": key.hex(),
        "fingerprint": primitives.fingerprint(key),
        "seat-key": secret.hex(),
        "sealing-key": primitives.sealing_key(secret).hex(),
        "lock": primitives.lock(secret).hex(),
    }


def proof_values(game: Game, demand: Demand, tag: bytes) -> Json:
    if isinstance(demand, Reveal):
        return {"commitment": game.points[demand.token].hex(), "value": demand.value}
    values = {"tag": tag.hex(), "statement": demand.statement(game.points, tag).encode().hex()}
    if isinstance(demand, Mix):
        values["x"], values["y"] = map(little, demand.challenges(game.points, tag))
    return values


def move_values(game: Game, turn: Turn) -> Json:
    move, secret = turn.move, game.keys[turn.move.number("entry")]
    values: Json = {
        "entry": move.number("entry"),
        "context": turn.context.hex(),
        "proofs": [proof_values(game, demand, tag(turn.context, n)) for n, demand in enumerate(turn.demands)],
    }
    if turn.uses_cut:
        values["cut"] = primitives.cut(secret, move.data("prev")).hex()
    if turn.hidden and (opened := primitives.unseal(secret, turn.context, move.data("sealed"))):
        openings = [(value, primitives.blinding(opened[:32], n)) for n, value in enumerate(opened[32:])]
        values["seed"] = opened[:32].hex()
        values["tokens"] = [
            {"value": v, "blinding": little(r), "commitment": primitives.commit(v, r).hex()} for v, r in openings
        ]
    return values


class Vectors(unittest.TestCase):
    def test_every_vector_has_its_verdicts(self) -> None:
        for path in sorted(VECTORS.glob("*/*/*.json")):
            data, expected = path.with_suffix(".yaml").read_bytes(), load(path)
            for step in ("verify", "audit"):
                with self.subTest(path=str(path.relative_to(VECTORS)), step=step):
                    verdict, reason = judge(data, expected["rules"], audit=step == "audit")
                    self.assertEqual(verdict, expected[step], reason)

    def test_there_are_a_hundred_cheats_in_each_format(self) -> None:
        for folder in FORMATS:
            self.assertGreaterEqual(len(list(folder.glob("cheat/*.json"))), 100, folder)

    def test_the_worked_games_have_their_intermediate_values(self) -> None:
        for folder in FORMATS:
            data, expected = (folder / "honest/worked-game.yaml").read_bytes(), load(folder / "worked-game.json")
            log = Log(data)
            game = Game(log, load(folder / "honest/worked-game.json")["rules"], audit=True)
            found = {
                "game": log.id.hex(),
                "seating": log.seating.hex(),
                "seats": [seat_values(log, it["seat"], bytes.fromhex(it["identity"])) for it in expected["seats"]],
                "documents": [
                    {
                        "canonical": document.canonical.hex(),
                        "hash": document.hash.hex(),
                        "signed": primitives.frame("signature", document.hash).hex(),
                    }
                    for _, document in documents(data)
                ],
                "moves": [move_values(game, turn) for turn in game.turns],
            }
            self.assertEqual(found, expected)
