"""`evigraph diff`"""

import sys
from argparse import Namespace

from evigraph.cli.terminal import wants_colour
from evigraph.output.json_report import dump
from evigraph.revisions.changes import compare_paths
from evigraph.revisions.report import as_json, as_text


def run(options: Namespace) -> int:
    comparison = compare_paths(options.old, options.new, options.answers)
    if options.format == "json":
        sys.stdout.write(dump(as_json(comparison)))
    else:
        print("\n".join(as_text(comparison, colour=wants_colour())))
    return int(bool(comparison.diagnostics))
