"""Outcomes kept between checks. Whatever goes wrong here only makes a check slower."""

import json
import os
import time
from collections import Counter
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from evigraph import fingerprints
from evigraph.diagnostics.model import Cause, Diagnostic, Echoed, Edit, Fix, Place, Subject
from evigraph.files import write_whole
from evigraph.judge import Judge, Outcome
from evigraph.settings import cache_folder
from evigraph.sources import Wanted
from evigraph_converters.discovery import Target
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import ReadError, read_bytes

KEPT_SECONDS = 30 * 24 * 3600


@dataclass
class ResultCache:
    """One file for each target and choice of options, holding JSON behind its own digest."""

    judge: Judge

    @cached_property
    def _options(self) -> str:
        return fingerprints.of_options(self.judge)

    @cached_property
    def _folder(self) -> Path:
        return cache_folder() / "results"

    def _entry(self, target: Target) -> Path:
        return self._folder / fingerprints.digest([self._options, fingerprints.of_name(target)])

    def recall(self, target: Target) -> Outcome | None:
        entry = self._entry(target)
        try:
            # In a shared folder, another user could have written any verdict.
            if hasattr(os, "geteuid") and entry.stat().st_uid != os.geteuid():
                return None
            seal, _, body = read_bytes(entry).partition(b"\n")
            if seal.decode() != fingerprints.digest(
                [entry.name, fingerprints.of_content(target), body]
            ):
                return None
        except (OSError, ReadError, UnicodeDecodeError):
            return None
        outcome = decode_outcome(json.loads(body))
        return outcome if self.judge.still_holds(target, outcome) else None

    def judge_and_keep(self, target: Target) -> Outcome:
        before = None
        with suppress(OSError):
            before = fingerprints.of_content(target)
        outcome = self.judge.judge(target)
        with suppress(OSError, RequestError):
            # A file that changed during the check would leave a verdict under the wrong digest.
            if outcome.is_lasting and before == fingerprints.of_content(target):
                self._keep(self._entry(target), before, outcome)
        return outcome

    def _keep(self, entry: Path, content: str | None, outcome: Outcome) -> None:
        body = json.dumps(encode_outcome(outcome))
        seal = fingerprints.digest([entry.name, content, body.encode()])
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Writing follows links, and a link here could lead to any file of the user's.
        entry.unlink(missing_ok=True)
        write_whole(entry, [seal, "\n", body])
        if entry.name.startswith("00"):
            self.forget_old()

    def forget_old(self) -> None:
        # The folder is the user's choice, and may hold files of theirs.
        for entry in self._folder.glob("[0-9a-f]" * 64):
            if entry.lstat().st_mtime < time.time() - KEPT_SECONDS:
                entry.unlink()


def encode_outcome(outcome: Outcome) -> dict[str, Any]:
    return {
        "diagnostics": [astuple(diagnostic) for diagnostic in outcome.diagnostics],
        "checked": outcome.checked,
        "judged": outcome.judged,
        "unjudged": [[*key, count] for key, count in outcome.unjudged.items()],
        "wanted": list(outcome.wanted.items()),
        "subjects": [[identity, astuple(place)] for identity, place in outcome.subjects],
        "linked": outcome.linked,
    }


def decode_outcome(data: dict[str, Any]) -> Outcome:
    return Outcome(
        diagnostics=[_diagnostic(*fields) for fields in data["diagnostics"]],
        checked=Counter(data["checked"]),
        judged=Counter(data["judged"]),
        unjudged=Counter({(rule, gap): count for rule, gap, count in data["unjudged"]}),
        wanted={Wanted(*wanted): is_at_hand for wanted, is_at_hand in data["wanted"]},
        subjects=[(identity, Place(*place)) for identity, place in data["subjects"]],
        linked=data["linked"],
    )


def _diagnostic(*fields: Any) -> Diagnostic:
    rule, severity, message, advice, place, record, related, fix, causes, repeats, _ = fields
    return Diagnostic(
        rule,
        severity,
        message,
        advice,
        Place(*place),
        record,
        tuple(Place(*other) for other in related),
        fix and Fix(fix[0], tuple(Edit(Place(*where), text) for where, text in fix[1])),
        tuple(_cause(*cause) for cause in causes),
        repeats,
    )


def _cause(*fields: Any) -> Cause:
    shape, focus, component, value, is_iri, path, subject, offender, value_name, echoed = fields
    return Cause(
        shape,
        focus,
        component,
        value,
        is_iri,
        path,
        Subject(*subject),
        tuple(offender),
        value_name,
        tuple(Echoed(rule, tuple(node), name) for rule, node, name in echoed),
    )
