"""A cached result is the fresh one, whatever was edited and whatever befell the cache."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evigraph.checking.cache import ResultCache
from evigraph.checking.judge import Judge
from evigraph.checking.run import Request, run_check
from tests.support import NOTEKEEPER, NOTEKEEPER_SOURCE, Copy

NAMES = sorted(path.name for path in NOTEKEEPER.iterdir())
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "sources": st.just([str(NOTEKEEPER_SOURCE)]),
        "ignore": st.just(["citations"]),
        "info": st.just(True),
    },
)
DELETIONS = st.none() | st.tuples(st.sampled_from(NAMES), st.integers(0, 200))


def entries():
    return list(Path(os.environ["EVIGRAPH_CACHE_DIR"]).glob("results/*"))


@settings(max_examples=10)
@given(st.lists(st.tuples(DELETIONS, OPTIONS), min_size=2, max_size=4))
def test_cached_and_fresh_results_are_equal(steps):
    with tempfile.TemporaryDirectory() as folder:
        copy = Copy(NOTEKEEPER, Path(folder, "set"))
        for deletion, options in steps:
            if deletion:
                lines = copy.read(deletion[0]).splitlines(keepends=True)
                del lines[deletion[1] % len(lines)]
                (copy / deletion[0]).write_text("".join(lines))
            request = Request([copy.folder], **options)
            fresh = run_check(replace(request, cache=False))
            assert run_check(request) == run_check(request) == fresh


def test_a_second_check_judges_nothing(notekeeper, monkeypatch):
    first = notekeeper.check()
    monkeypatch.delattr(Judge, "judge")
    assert notekeeper.check() == first


def test_an_edit_that_keeps_size_and_time_is_seen(notekeeper):
    assert notekeeper.rules() == []
    member = notekeeper / "runtime.md"
    before = member.stat()
    member.write_text(member.read_text().replace("SRC-1", "SRC-7"))
    os.utime(member, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert notekeeper.rules() == notekeeper.rules(cache=False) != []


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda _: b"\xff\n\xff",
        lambda was: was[:-9],
        lambda was: was.replace(b"7", b"8"),
    ],
)
def test_a_damaged_entry_is_ignored(damage, notekeeper):
    first = notekeeper.append("runtime.md", "\nSee SRC-7.\n").check()
    [entry] = entries()
    entry.write_bytes(damage(entry.read_bytes()))
    assert notekeeper.check() == first


def test_another_users_entry_is_not_believed(notekeeper, monkeypatch):
    notekeeper.check()
    monkeypatch.setattr(os, "geteuid", lambda: entries()[0].stat().st_uid + 1)
    monkeypatch.delattr(Judge, "judge")
    with pytest.raises(AttributeError, match="judge"):
        notekeeper.check()


def test_a_link_in_the_cache_is_not_written_through(notekeeper, tmp_path):
    first = notekeeper.check()
    [entry] = entries()
    (tmp_path / "precious").write_text("kept")
    entry.unlink()
    entry.symlink_to(tmp_path / "precious")
    assert notekeeper.check() == first
    assert (tmp_path / "precious").read_text() == "kept"


def test_a_cache_that_cannot_be_written_changes_nothing(notekeeper):
    Path(os.environ["EVIGRAPH_CACHE_DIR"]).write_text("a file, not a folder")
    assert notekeeper.check() == notekeeper.check(cache=False)


def test_old_entries_are_forgotten_and_other_files_stay(notekeeper):
    notekeeper.check()
    other = entries()[0].with_name("experiment.csv")
    other.write_text("kept")
    for entry in entries():
        os.utime(entry, (0, 0))
    ResultCache(judge=None).forget_old()
    assert entries() == [other]
