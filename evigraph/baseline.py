"""Diagnostics that are known and accepted. Published sets are frozen, so they cannot say so."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from evigraph.diagnostics.model import Diagnostic
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import read_text

VERSION = 1
KEY_FIELDS = ("path", "rule", "record", "subject")
Key = tuple[str, str, str, str]


@dataclass
class Baseline:
    """How often each diagnostic is accepted.

    A key has no line number, so it survives moved lines, and nothing of the message, so it
    survives a rewording of the rule. Paths are relative to the baseline's own folder.
    """

    folder: Path
    accepted: Counter[Key]

    @classmethod
    def of(cls, diagnostics: Iterable[Diagnostic], path: Path) -> "Baseline":
        baseline = cls(path.resolve().parent, Counter())
        for diagnostic in diagnostics:
            baseline.accepted.update(baseline._keys(diagnostic))
        return baseline

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        try:
            data = json.loads(read_text(path))
            if data["version"] != VERSION:
                raise RequestError(f"{path} is a baseline of an unknown version, {data['version']}")
            accepted: Counter[Key] = Counter()
            for entry in data["accepted"]:
                file, rule, record, subject = (entry[name] for name in KEY_FIELDS)
                accepted[file, rule, record, subject] += entry["count"]
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise RequestError(f"{path} is not a baseline; --write-baseline makes one") from error
        return cls(path.resolve().parent, accepted)

    def text(self) -> str:
        entries = [
            dict(zip(KEY_FIELDS, key, strict=True)) | {"count": count}
            for key, count in sorted(self.accepted.items())
        ]
        data = {"version": VERSION, "accepted": entries}
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"

    def new_among(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        left = self.accepted.copy()
        new = []
        for diagnostic in diagnostics:
            keys = self._keys(diagnostic)
            if keys <= left:
                left -= keys
            else:
                new.append(diagnostic)
        return new

    def _keys(self, diagnostic: Diagnostic) -> Counter[Key]:
        """One key for each place in which the mistake shows, so that a further one is new."""
        path = Path(os.path.relpath(Path(diagnostic.path).resolve(), self.folder)).as_posix()
        subjects = [cause.subject for cause in diagnostic.causes] or [""]
        return Counter((path, diagnostic.rule, diagnostic.record or "", one) for one in subjects)
