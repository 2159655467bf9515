"""The invalid examples: for each rule, one edit to a valid example."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from codegen import ROOT

EXAMPLES = ROOT / "examples"

REPOSITORIES = ("code-report/notes",)
"""The examples whose copies are git repositories, with the code committed before the notes."""


@dataclass(frozen=True)
class Example:
    """examples/README.md describes the fields."""

    rule: str
    file: str
    base: str = "notekeeper/analysis"
    old: str | None = None
    new: str | None = None
    action: str | None = None
    to: str | None = None
    folder: str | None = None
    keep_pins: bool = False
    answers: str | None = None
    reported_in: str | None = None
    at: str | int | None = None

    @property
    def original(self) -> Path:
        return EXAMPLES / self.base / self.file

    def edited(self, text: str) -> str:
        """Without `old`, the new text is added at the end."""
        if self.old is None:
            return text + (self.new or "")
        if self.old not in text:
            raise ValueError(f"the example of {self.rule} does not apply to {self.original}")
        return text.replace(self.old, self.new or "", 1)


@cache
def invalid_examples() -> dict[str, Example]:
    return {
        rule: Example(rule, **edit)
        for path in sorted(EXAMPLES.glob("invalid/*.yaml"))
        for rule, edit in yaml.safe_load(path.read_bytes()).items()
    }
