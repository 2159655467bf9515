"""The time of `index`, and of each named query."""

from benchmarks.harness import Bench, heading, row
from evigraph.graph.query.named import FOLDER
from evigraph.profiles import profile_named

PARAMETERS = {
    "file-dependents": "path=README.md",
    "quotations": "record=RT-RTE-tree-collection",
    "record-dependents": "record=RT-RTE-tree-collection",
    "replacements": "record=RT-RTE-tree-collection",
    "systems-with-value": "value=yes",
}


def store(bench: Bench) -> None:
    space = bench.workspace(bench.sets)
    where = ("--store", str(bench.folder / "store"))
    heading(f"Index of {bench.sets} sets", "First run")
    first = space.ours("index", space.sets, *where)
    row("First run", first, first)
    row("Nothing changed", space.ours("index", space.sets, *where), first)
    heading("Named query", "Publisher")
    measures = []
    folders = (FOLDER, profile_named("analysis").home / "queries")
    for name in sorted(path.stem for folder in folders for path in folder.glob("*.rq")):
        given = ("--param", PARAMETERS[name]) if name in PARAMETERS else ()
        measures.append(space.ours("query", name, *where, *given, "--format", "csv"))
        row(name, measures[-1], space.theirs_on_all)
    measures.sort(key=lambda measure: measure.seconds)
    row("Median", measures[len(measures) // 2], space.theirs_on_all)
