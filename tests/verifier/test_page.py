"""This verifier against the section "Test vectors" of docs/protocol.md, as it is printed."""

import re
import unittest
from pathlib import Path

import pysodium

import primitives
from documents import Document
from primitives import below, derive, digest, frame, words

PAGE = Path(__file__).parents[2] / "docs/protocol.md"
SECTION = PAGE.read_text(encoding="utf-8").split("\n## Test vectors\n")[1].split("\n## ")[0]
IDENTITY, SALT, HASH, SEED = (bytes([byte]) * 32 for byte in (1, 2, 3, 4))
SEAT = "north"


def values() -> dict[str, bytes]:
    key = primitives.public_key(IDENTITY)
    secret, older = primitives.seat_key(IDENTITY, HASH, SEAT), primitives.older_seat_key(IDENTITY, SALT, SEAT)
    document = Document("move", {"do": "pass"})
    _, signing = pysodium.crypto_sign_seed_keypair(derive(IDENTITY, b"", "signing-key"))
    signature = pysodium.crypto_sign_detached(frame("signature", document.hash), signing)
    return {
        "`key`": key,
        "Fingerprint": bytes.fromhex(primitives.fingerprint(key).replace("-", "")),
        "Seat key": secret,
        "Public key of the pass": primitives.public_key(derive(IDENTITY, HASH, "pass-key", SEAT.encode())),
        "32 bytes of `05`, `wrapped` in that seat key": primitives.wrap(secret, bytes([5]) * 32),
        "Hash that is signed to consent to `stop`": primitives.consent_hash(HASH, SEAT, "stop"),
        "Seat key in formats 2 and 1, which the next two rows use": older,
        "`lock`": primitives.lock(older),
        "`cut`": primitives.cut(older, HASH),
        "Roll": digest("roll", HASH),
        "`H`": primitives.H,
        "Commitment of token 1, holding 5": primitives.commit(5, primitives.blinding(SEED, 1)),
        "Hash of the document `{do: pass}`": document.hash,
        "First half of its signature": signature[:32],
    }


class Page(unittest.TestCase):
    maxDiff = None

    def test_every_row_of_the_table_has_its_value(self) -> None:
        printed = dict(re.findall(r"^\| (.+) \| `([0-9a-f]+)` \|$", SECTION, re.MULTILINE))
        self.assertEqual({name: value.hex() for name, value in values().items()}, printed)

    def test_a_cut_of_zeros_draws_the_places_given(self) -> None:
        pile, stream = list(range(10)), words(bytes(32))
        first, second, third = (pile.pop(below(stream, len(pile))) for _ in range(3))
        self.assertIn(f"places {first}, {second} and {third} of a pile of ten", SECTION)
