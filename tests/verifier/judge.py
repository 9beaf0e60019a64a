"""Prints the verdicts on a vector: python judge.py NAME.yaml. Its rules are in NAME.json."""

import json
import sys
from pathlib import Path

from chain import Log
from play import Game, Json
from verdict import Refusal


def judge(data: bytes, rules: list[Json], *, audit: bool) -> tuple[Json, str]:
    """The verdict, as the vectors have it, and the reason for a refusal."""
    try:
        log = Log(data)
        game = Game(log, rules, audit=audit)
    except Refusal as refusal:
        return refusal.verdict, str(refusal)
    if not audit:
        return {"verdict": "valid", "result": game.result, "documents": len(log.kept)}, ""
    return {"verdict": "unaudited", "missing": game.unaudited} if game.unaudited else {"verdict": "clean"}, ""


if __name__ == "__main__":
    path = Path(sys.argv[1])
    told = json.loads(path.with_suffix(".json").read_bytes())["rules"]
    for step in ("verify", "audit"):
        verdict, reason = judge(path.read_bytes(), told, audit=step == "audit")
        print(step, json.dumps(verdict), reason)
