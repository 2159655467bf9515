"""Outcomes kept between checks. Whatever goes wrong here only makes a check slower."""

import os
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from evigraph.checking import fingerprints
from evigraph.checking.judge import Judge, Outcome
from evigraph.common.files import write_whole
from evigraph.common.results import Diagnostic
from evigraph.common.settings import cache_folder
from evigraph.profiles.interface import Sole, Target
from evigraph.sources import Wanted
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
        outcome = decode_outcome(body)
        return outcome if self.judge.still_holds(target, outcome) else None

    def judge_and_keep(self, target: Target) -> Outcome:
        before = None
        with suppress(OSError):
            before = fingerprints.of_content(target)
        outcome = self.judge.judge(target)
        # JSON has no room for the name of a file that is not UTF-8.
        with suppress(OSError, RequestError, UnicodeEncodeError):
            # A file that changed during the check would leave a verdict under the wrong digest.
            if outcome.is_lasting and before == fingerprints.of_content(target):
                self._keep(self._entry(target), before, outcome)
        return outcome

    def _keep(self, entry: Path, content: str | None, outcome: Outcome) -> None:
        body = encode_outcome(outcome)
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


@dataclass
class _Kept:
    """An outcome, with pairs in place of the mappings whose keys JSON cannot hold."""

    diagnostics: list[Diagnostic]
    checked: dict[str, int]
    judged: dict[str, int]
    unjudged: list[tuple[tuple[str, str], int]]
    wanted: list[tuple[Wanted, bool]]
    soles: list[Sole]
    linked: dict[str, bool]


def encode_outcome(outcome: Outcome) -> str:
    kept = _Kept(
        diagnostics=outcome.diagnostics,
        checked=dict(outcome.checked),
        judged=dict(outcome.judged),
        unjudged=list(outcome.unjudged.items()),
        wanted=list(outcome.wanted.items()),
        soles=outcome.soles,
        linked=outcome.linked,
    )
    return msgspec.json.encode(kept).decode()


def decode_outcome(text: str | bytes) -> Outcome:
    kept = msgspec.json.decode(text, type=_Kept)
    return Outcome(
        diagnostics=kept.diagnostics,
        checked=Counter(kept.checked),
        judged=Counter(kept.judged),
        unjudged=Counter(dict(kept.unjudged)),
        wanted=dict(kept.wanted),
        soles=kept.soles,
        linked=kept.linked,
    )
