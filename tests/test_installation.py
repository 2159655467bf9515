"""Installed outside the checkout, without LinkML, evigraph checks a real set."""

import json
import subprocess
import sys

import pytest

from codegen import ROOT
from tests.support import AGENT_R, commit_files, git, needs_shared

pytestmark = [pytest.mark.slow, needs_shared]


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def wheel(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    return next(tmp_path.glob("evigraph-*.whl"))


def git_url(tmp_path):
    names = git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
    texts = [
        name for name in names if (ROOT / name).is_file() and not name.endswith((".png", ".xz"))
    ]
    commit_files(tmp_path / "clone", {name: (ROOT / name).read_text() for name in texts})
    return f"git+{(tmp_path / 'clone').as_uri()}"


@pytest.mark.parametrize("build", [wheel, git_url])
def test_an_installed_copy_works(build, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    programs = tmp_path / "env/bin"
    run(programs / "pip", "install", "--quiet", build(tmp_path))
    assert "linkml" not in run(programs / "pip", "list")
    report = json.loads(run(programs / "evigraph", "check", AGENT_R, "--format", "json"))
    assert (report["checked"]["records"], report["diagnostics"]) == (29, [])
    assert "## Why" in run(programs / "evigraph", "explain", "uncited-claim")
    assert "eg:inherits" in run(programs / "evigraph", "convert", AGENT_R, "--infer")
