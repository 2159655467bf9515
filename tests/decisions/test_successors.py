"""When a successor is certainly missing, and when a decision is certainly rewritten."""

import pytest

from evigraph_converters.decision.log import Log

DECIDED = "We poll. Each poll is small."


def record(status="Accepted", title="A choice", decided=DECIDED):
    sections = {"Status": status, "Context": "A need.", "Decision": decided}
    return f"# {title}\n" + "".join(f"\n## {key}\n\n{text}\n" for key, text in sections.items())


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def lost(folder):
    claims = (one for stated in Log(folder).claims.values() for one in stated.all)
    return [one.other.record_id for one in claims if one.other.is_lost]


@pytest.mark.parametrize(
    ("other", "missing"),
    [
        ("0001-poll.rst", []),
        ("0001-poll/README.md", []),
        ("archive/2019/0001-poll.md", []),
        ("SUPERSEDED-0001-poll.md", []),
        ("images/0001-poll.png", ["ADR-1"]),
    ],
)
def test_a_record_that_is_not_read_is_not_missing(other, missing, tmp_path):
    files = {"0002-push.md": record("Supersedes ADR-1"), other: "Poll\n"}
    assert lost(write(tmp_path / "adr", files)) == missing


def test_a_record_under_another_topic_is_not_missing(tmp_path):
    files = {"a/0001-x.md": record("Superseded by ADR-2"), "b/0001-y.md": record()}
    assert lost(write(tmp_path / "adr", files | {"b/0002-z.md": record()}) / "a") == []


@pytest.mark.parametrize(
    ("written", "missing"),
    [
        ("Supersedes: 2019", []),
        ("Replaces `0042_add_users`", []),
        ("Supersedes 2019-05-06-notes.md", []),
        ("Supersedes ADR-42 (billing repo)", []),
        ("Supersedes ADR-42 (the old queue)", ["ADR-42"]),
        ("Supersedes 0042-3d-maps.md", ["0042-3d-maps"]),
    ],
)
def test_not_every_number_is_a_record(written, missing, tmp_path):
    assert lost(write(tmp_path / "adr", {"0001-poll.md": record(written)})) == missing


@pytest.mark.parametrize(
    ("written", "older"),
    [
        ("Supersedes ADR-1 through ADR-3", [1, 2, 3]),
        ("Supersedes ADR-1 to ADR-2", [1, 2]),
        ('Supersedes [Poll]({{< ref "0001-x.md" >}})', [1]),
        ("Supersedes [Poll]({% link adr/0001-x.md %})", [1]),
        ("Supersedes [ADR-2](adr-2)", [2]),
        ("ADR-2 is superseded by ADR-4.", [2]),
        ("ADR-2 is superseded by this decision.", [2]),
        ("ADR-2 is not superseded by this decision.", []),
        ("The timeout of ADR-2 is superseded by this decision.", []),
        ("Replaces `0001_add_users`", []),
        ("Supersedes ADR-4 (v1)", []),
        ("Supersedes ADR-13", [3]),
    ],
)
def test_what_a_record_supersedes(written, older, tmp_path):
    files = {"0001-x.md": record(), "0002-x.md": record(), "0003-x.md": record(title="13. Wait")}
    log = Log(write(tmp_path / "adr", files | {"0004-x.md": record(f"Accepted\n\n{written}")}))
    assert log.effects == {(f"ADR-000{one}", "ADR-0004"): "superseded_by" for one in older}


def test_a_link_back_is_not_put_into_a_comment(tmp_path, cli):
    top = "# Push\n\n- Status: accepted <!-- or\nrejected -->\n"
    files = {"0001-poll.md": record("Superseded by ADR-2"), "0002-push.md": top}
    cli("check", write(tmp_path / "adr", files), "--fix", "--info")
    mended = (tmp_path / "adr/0002-push.md").read_text()
    assert mended.startswith(top)
    assert "Supersedes [ADR-0001](0001-poll.md)" in mended


@pytest.mark.parametrize(
    ("status", "decided", "is_rewritten"),
    [
        ("Accepted", "We poll only in tests. Each poll is small.", True),
        ("Accepted", "No longer do we poll. Each poll is small.", True),
        ("Accepted", "~~We poll.~~ Each poll is small.", True),
        ("Deprecated", "~~We poll.~~ Each poll is small.", False),
        ("Accepted", "We poll, each poll is small (see below). It is quick.", False),
    ],
)
def test_a_rewritten_decision(status, decided, is_rewritten, tmp_path, cli):
    review = {"review.md": "# Review\n\nSee `src/poll.py:12` and `src/push.py:3`.\n"}
    old = write(tmp_path / "old/adr", {"0001-poll.md": record()} | review)
    new = write(tmp_path / "new/adr", {"0001-poll.md": record(status, decided=decided)} | review)
    assert cli("diff", old, new).status == is_rewritten


def test_a_decision_with_signs_in_it_is_kept(tmp_path, cli):
    log = write(tmp_path / "adr", {"0001-poll.md": record(decided="Poll if a != b. Use v1.2!")})
    assert cli("diff", log, log).status == 0
