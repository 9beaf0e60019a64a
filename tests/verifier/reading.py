"""From the bytes of a file to each document's fields, as strings, and back to the size that the limits count."""

import re
from collections.abc import Iterator

import yaml

from verdict import Damage, oversized

KIB = 1024
MIB = 1024 * KIB
# Unicode's White_Space. Python's own idea of it has four more.
SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
LINE = re.compile(r"""(?P<quote>["']?)(?P<key>[a-z]+)(?P=quote) *:[ \t]+(?P<value>[^\x85\u2028\u2029]*)""")


def split(data: bytes) -> Iterator[list[str]]:
    if len(data) > 16 * MIB:
        raise oversized("the log")
    lines: list[str] = []
    text = data.decode(errors="surrogateescape")
    for line in [*(line.strip(SPACE) for line in re.split(r"[\r\n]", text)), "..."]:
        if line.split(" #")[0].rstrip(SPACE) in ("---", "..."):
            if lines:
                yield lines
            lines = []
        elif line and not line.startswith(("#", "%YAML ")):
            lines.append(line)


def field(line: str) -> tuple[str, str]:
    match = LINE.fullmatch(line)
    if not match or match["value"][0] in "[{&*!|>":
        raise Damage("a line is not a key and a scalar")
    try:
        value = yaml.load(f"key: {match['value']}", yaml.CBaseLoader)["key"]
    except (yaml.YAMLError, UnicodeError) as error:
        raise Damage("a value is not a scalar that ends on its line") from error
    if not isinstance(value, str) or not value:
        raise Damage(f"{match['key']} is empty")
    return match["key"], value


def read(lines: list[str]) -> dict[str, str]:
    if len(lines) > 32 or len("".join(lines).encode(errors="surrogateescape")) > 256 * KIB:
        raise oversized("an entry")
    fields = dict(map(field, lines))
    if len(fields) < len(lines):
        raise Damage("a field is repeated")
    return fields


def written_size(fields: dict[str, str]) -> int:
    def size(key: str, value: str) -> int:
        if key not in ("say", "name"):
            if re.fullmatch(r"(?![ -])[A-Za-z0-9 +/=-]+(?<! )", value):
                return len(value)
            if re.fullmatch("[ -~]+", value):
                return 2 + len(value) + value.count("'")
        return 2 + sum(2 if c in '"\\' else 1 if " " <= c <= "~" else 6 if c <= "\uffff" else 10 for c in value)

    return len("---\n") + sum(len(f"{key}: \n") + size(key, value) for key, value in fields.items())
