"""The form of generated files, and keeping a folder of them up to date."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rdflib import Graph

Files = dict[Path, str | None]
"""What each file should hold. None for one that should not exist."""


def as_json(data: Any) -> str:
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def as_turtle(graph: Graph, prefixes: Mapping[str, str]) -> str:
    # A fresh graph, because generators bind prefixes in an order that varies between runs.
    output = Graph()
    for prefix, namespace in prefixes.items():
        output.bind(prefix, namespace)
    output += graph
    return "# Generated from the LinkML schema.\n\n" + output.serialize(format="turtle")


def synchronise(files: Files, *, write: bool) -> list[Path]:
    """Return the files that differ from what they should hold, mending them if asked."""
    stale = [
        path
        for path, text in sorted(files.items())
        if text is None or not path.exists() or path.read_bytes() != text.encode()
    ]
    for path in stale if write else ():
        if (text := files[path]) is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
    return stale
