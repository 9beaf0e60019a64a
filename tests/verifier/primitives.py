"""The notation of docs/protocol.md, and its section "Keys", on libsodium and PyCryptodome."""

import hashlib
from collections.abc import Iterator

import pysodium
from Crypto.Cipher import ChaCha20
from Crypto.Hash import SHA256, TurboSHAKE128
from Crypto.Protocol.KDF import HKDF

ORDER = 2**252 + 27742317777372353535851937790883648493
IDENTITY = bytes(32)


def be32(n: int) -> bytes:
    return n.to_bytes(4, "big")


def le32(n: int) -> bytes:
    return n.to_bytes(4, "little")


def frame(domain: str, *parts: bytes) -> bytes:
    return b"".join(be32(len(part)) + part for part in (f"fogpost/1/{domain}".encode(), *parts))


def digest(domain: str, *parts: bytes) -> bytes:
    return hashlib.sha256(frame(domain, *parts)).digest()


def scalar(domain: str, *parts: bytes) -> int:
    return int.from_bytes(hashlib.sha512(frame(domain, *parts)).digest(), "little") % ORDER


def derive(secret: bytes, salt: bytes, domain: str, detail: bytes = b"") -> bytes:
    key = HKDF(secret, 32, salt, SHA256, context=frame(domain, detail))
    assert isinstance(key, bytes)
    return key


def sponge(iv: bytes, data: bytes, size: int) -> bytes:
    return TurboSHAKE128.new(domain=0x1F, data=iv + bytes(136) + data).read(size)


def is_point(encoding: bytes) -> bool:
    # libsodium 1.0.18 ignores the top bit, which RFC 9496 requires to be clear.
    return encoding[31] < 0x80 and bool(pysodium.crypto_core_ristretto255_is_valid_point(encoding))


def times(n: int, point: bytes) -> bytes:
    # libsodium takes a product that is the identity for an error.
    if n % ORDER == 0 or point == IDENTITY:
        return IDENTITY
    return bytes(pysodium.crypto_scalarmult_ristretto255((n % ORDER).to_bytes(32, "little"), point))


def plus(a: bytes, b: bytes) -> bytes:
    return bytes(pysodium.crypto_core_ristretto255_add(a, b))


def minus(a: bytes, b: bytes) -> bytes:
    return bytes(pysodium.crypto_core_ristretto255_sub(a, b))


G = bytes(pysodium.crypto_scalarmult_ristretto255_base((1).to_bytes(32, "little")))
H = bytes(pysodium.crypto_core_ristretto255_from_hash(hashlib.sha512(frame("generator")).digest()))


def commit(value: int, blinding: int) -> bytes:
    return plus(times(value, G), times(blinding, H))


def is_signed(key: bytes, document_hash: bytes, signature: bytes) -> bool:
    """libsodium is strict in each of the ways that the page lists."""
    if (len(key), len(signature)) != (32, 64):
        return False
    try:
        pysodium.crypto_sign_verify_detached(signature, frame("signature", document_hash), key)
    except ValueError:
        return False
    return True


def public_key(identity: bytes) -> bytes:
    return bytes(pysodium.crypto_sign_seed_keypair(derive(identity, b"", "signing-key"))[0])


def fingerprint(key: bytes) -> str:
    return digest("fingerprint", key)[:16].hex("-", 2)


def seat_key(identity: bytes, seating: bytes, seat: str) -> bytes:
    return derive(identity, seating, "seated-key", seat.encode())


def older_seat_key(identity: bytes, salt: bytes, seat: str) -> bytes:
    return derive(identity, salt, "seat-key", seat.encode())


def consent_hash(head: bytes, seat: str, proposal: str) -> bytes:
    return digest("consent", head, seat.encode(), proposal.encode())


def lock(secret: bytes) -> bytes:
    return digest("key-lock", secret)


def wrap(secret: bytes, previous: bytes) -> bytes:
    """Hides a seat's previous key under its new one. Wrapping it again unwraps it."""
    return bytes(a ^ b for a, b in zip(previous, derive(secret, b"", "key-wrap"), strict=True))


def sealing_key(secret: bytes) -> bytes:
    return derive(secret, b"", "sealing-key")


def cut(secret: bytes, prev: bytes) -> bytes:
    return derive(secret, b"", "cut", prev)


def blinding(seed: bytes, index: int) -> int:
    return scalar("blinding", seed, be32(index))


def unseal(secret: bytes, context: bytes, sealed: bytes) -> bytes | None:
    """The seed and the values, if the box opens."""
    nonce, box = sealed[:24], sealed[24:]
    try:
        return bytes(pysodium.crypto_aead_xchacha20poly1305_ietf_decrypt(box, context, nonce, sealing_key(secret)))
    except ValueError:
        return None


def words(key: bytes) -> Iterator[int]:
    stream = ChaCha20.new(key=key, nonce=bytes(8))
    while True:
        yield int.from_bytes(stream.encrypt(bytes(4)), "little")


def below(stream: Iterator[int], bound: int) -> int:
    return next(word for word in stream if word < 2**32 // bound * bound) % bound
