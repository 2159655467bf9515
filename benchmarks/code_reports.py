"""The time of `check` on reports about code, in their own repositories, beside docrot's."""

import json
import subprocess
import time
from pathlib import Path
from typing import Any

from benchmarks.checking import AGENT_R, FRESH
from benchmarks.harness import SHARED, Bench, Measure, Workspace, in_turn

MOST_SECONDS = 60
"""docrot is stopped then. That, or a crash, makes its total less than it should be."""


def repositories(bench: Bench) -> None:
    if not (bench.clones and bench.docrot):
        print("\nReports about code were not timed: that needs --clones and --docrot.")
        return
    sets = bench.workspace(None)
    (analysis,) = in_turn(5, lambda: sets.ours(*FRESH, AGENT_R))
    print("\n| Repository | evigraph | docrot | Over one analysis | Peak memory |")
    print("|---|---|---|---|---|")
    ours, theirs = 0.0, 0.0
    for project in json.loads((SHARED / "field.json").read_bytes()):
        if project["family"] == "code":
            measure, seconds, remark = _time_both(bench, project, bench.clones, bench.docrot)
            ours, theirs = ours + measure.seconds, theirs + seconds
            print(
                f"| {project['repository']} | {measure.seconds:.1f} s | {seconds:.1f} s{remark} "
                f"| {measure.seconds / analysis.seconds:.1f} | {measure.megabytes:.0f} MB |",
                flush=True,
            )
    print(f"| In all | {ours:.1f} s | {theirs:.1f} s, a ratio of {ours / theirs:.2f} | | |")


def _time_both(
    bench: Bench, project: dict[str, Any], clones: Path, docrot: Path
) -> tuple[Measure, float, str]:
    tree = bench.folder / project["repository"].replace("/", "+")
    _check_out(_clone(clones, project["repository"]), project, tree)
    source = [f"--source={_clone(clones, project['source'])}"] if "source" in project else []
    measure = Workspace(tree, bench.peer).ours(*FRESH, *source, *project["paths"])
    command = [str(docrot), "check", "--format", "json", *project["paths"]]
    start, remark = time.perf_counter(), ""
    try:
        done = subprocess.run(command, cwd=tree, capture_output=True, timeout=MOST_SECONDS)
        remark = " (crashed)" if b"Traceback" in done.stderr else ""
    except subprocess.TimeoutExpired:
        remark = " (stopped)"
    return measure, time.perf_counter() - start, remark


def _clone(clones: Path, repository: str) -> Path:
    folder = clones.absolute() / repository.replace("/", "+")
    return folder / "repo" if (folder / "repo").is_dir() else folder


def _check_out(clone: Path, project: dict[str, Any], tree: Path) -> None:
    subprocess.run(
        ["git", "clone", "--quiet", "--shared", "--no-checkout", clone, tree], check=True
    )
    git = ["git", "-C", str(tree)]
    origin = f"https://github.com/{project['repository']}"
    for step in (
        ["remote", "set-url", "origin", origin],
        ["update-ref", "--no-deref", "HEAD", project["commit"]],
        ["read-tree", "HEAD"],
    ):
        subprocess.run([*git, *step], check=True)
    # A clone may lack its largest files, which no report cites.
    subprocess.run([*git, "checkout-index", "--all"], stderr=subprocess.DEVNULL)
