"""`evigraph drift`"""

import sys
from argparse import Namespace

from evigraph.cli.terminal import tell
from evigraph.compare.drift import measure_drift
from evigraph.compare.drift.report import as_json, as_text, shortfall
from evigraph.output import inert
from evigraph.output.json_report import dump


def run(options: Namespace) -> int:
    drift = measure_drift(options.set, options.source, options.to)
    if options.format == "json":
        sys.stdout.write(dump(as_json(drift)))
        if not drift.is_complete:
            tell(f"not checked: {shortfall(drift)}")
    else:
        print("\n".join(map(inert, as_text(drift))))
    return drift.status
