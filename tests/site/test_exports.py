"""What an export keeps, leaves out and leaves alone."""

import pytest

from tests.support import EXAMPLES, NOTEKEEPER_SOURCE, Copy


@pytest.fixture
def record(tmp_path):
    return Copy(EXAMPLES / "evidence-record", tmp_path / "record")


def test_no_member_and_no_pinned_source_is_overwritten(cli, notekeeper, record, tmp_path):
    capture = tmp_path / "capture.py"
    capture.write_bytes(NOTEKEEPER_SOURCE.read_bytes())
    for path, output in [
        (notekeeper, capture),
        (notekeeper / "memory.md", notekeeper / "runtime.md"),
        (record / "record.yaml", record / "run.log"),
    ]:
        before = output.read_bytes()
        assert cli("convert", path, "-o", output).refused("is not overwritten")
        assert output.read_bytes() == before


@pytest.mark.parametrize("path", ["/home/author/private/a.py", "~/private/a.py"])
def test_a_private_folder_is_left_out_however_it_is_written(path, cli, notekeeper, record):
    notekeeper.replace("boundary.md", "/captures/notekeeper.py", path)
    notekeeper.append("runtime.md", f"\nIt was read at file://{path}.\n")
    record.replace("record.yaml", "identity: run.log", f"identity: {path}")
    for one in (notekeeper, record / "record.yaml"):
        exported = cli("convert", one).out
        assert "/…/a.py" in exported
        assert "private/" not in exported


def test_a_nanopublication_keeps_what_counts_against_it(cli, record):
    record.replace("record.yaml", "verdict: approved", "verdict: changes requested")
    published = cli("convert", record / "record.yaml", "--to", "nanopub").out
    assert "changes-requested" in published
    assert "The issue blames a full disk" in published


def test_a_nanopublication_names_the_records_that_it_cites(cli, notekeeper):
    cited = "Label: No approval of notes\n\nSee [RT-CMP-model](#rt-cmp-model).\n"
    notekeeper.replace("runtime.md", "Label: No approval of notes\n", cited)
    lines = cli("convert", notekeeper, "--to", "nanopub").out.split("\n")
    assert any("cito:cites <" in line and "RT-CMP-model" in line for line in lines)
