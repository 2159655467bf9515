"""`evigraph hook`"""

from argparse import Namespace

from evigraph.cli import check
from evigraph.cli.terminal import tell
from evigraph.common.settings import find_settings
from evigraph.common.words import counted
from evigraph.reading.changed import sort_out


def run(options: Namespace) -> int:
    changed = sort_out(options.paths, find_settings(options.config))
    if changed.others:
        tell(f"passed over {counted(changed.others, 'file')} that no rule applies to")
    options.paths = changed.paths
    status = check.run(options) if changed.paths else 0
    for line in changed.unread:
        tell(line)
    if not (changed.paths or changed.unread):
        tell("no report has changed or names a changed file, so nothing was checked")
    return max(status, 1) if changed.unread and options.require_complete else status
