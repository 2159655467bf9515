"""Paths through slots, and the templates that hold them. See docs/writing-rules.md."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from evigraph_schema import SLOTS

STEP = re.compile(r"(\^?)([\w.:]+)(?:\[([\w:]+)(!?=)([^\]]+)\])?")
OPTIONAL = re.compile(r"\[\[(.*?)\]\](?!\])")
PLACEHOLDER = re.compile(r"(`?)\{([^{}]+)\}(`?)")
WHOLE_PATH = re.compile(rf"{STEP.pattern}(?:[/|]{STEP.pattern})*")


class Step(NamedTuple):
    inverse: str
    slot: str
    key: str
    sign: str
    wanted: str


@cache
def alternatives(path: str) -> list[list[Step]]:
    return [[Step(*parts) for parts in STEP.findall(option)] for option in path.split("|")]


def faults_in_path(path: str, starts: Collection[str]) -> Iterator[str]:
    """`starts` are the names, beside those of slots, that the path may begin with."""
    if not WHOLE_PATH.fullmatch(path):
        yield f"`{path}` is not a path"
        return
    for steps in alternatives(path):
        for position, step in enumerate(steps):
            is_start = position == 0 and step.slot in starts
            names = filter(None, [step.key] if is_start else [step.slot, step.key])
            yield from (f"`{name}` is not a slot" for name in names if name not in SLOTS)
            if step.wanted.startswith("'"):
                yield from faults_in_template(step.wanted, starts)
            elif step.wanted:
                yield from faults_in_path(step.wanted, starts)


def faults_in_template(template: str, starts: Collection[str]) -> Iterator[str]:
    for found in PLACEHOLDER.finditer(template):
        yield from faults_in_path(found[2], starts)
    if re.search(r"[{}]|\[\[", PLACEHOLDER.sub("", OPTIONAL.sub(r"\1", template))):
        yield "a brace or a `[[` is not closed"
