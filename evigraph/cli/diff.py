"""`evigraph diff`"""

import sys
from argparse import Namespace

from evigraph.cli.terminal import wants_colour
from evigraph.compare.diff.changes import compare_paths
from evigraph.compare.diff.report import as_json, as_text
from evigraph.output.json_report import dump


def run(options: Namespace) -> int:
    comparison = compare_paths(options.old, options.new, options.answers)
    if options.format == "json":
        sys.stdout.write(dump(as_json(comparison)))
    else:
        print("\n".join(as_text(comparison, colour=wants_colour())))
    return int(bool(comparison.diagnostics))
