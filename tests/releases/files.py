"""What each release has left in `kept/`. None of it is ever made again or edited."""

import gzip
import json
from pathlib import Path

KEPT = Path(__file__).parent / "kept"


def kept(ending):
    return sorted(file.name.removesuffix(f".{ending}.gz") for file in KEPT.glob(f"*.{ending}.gz"))


def read(name):
    return gzip.decompress((KEPT / f"{name}.gz").read_bytes())


def read_json(name):
    return json.loads(read(name))


def write(name, content):
    with (KEPT / f"{name}.gz").open("xb") as file:
        file.write(gzip.compress(content, mtime=0))


def write_json(name, value):
    write(name, json.dumps(value).encode())
