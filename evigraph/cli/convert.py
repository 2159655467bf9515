"""`evigraph convert`"""

import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from evigraph.export import export, read_bundles
from evigraph.files import write_whole
from evigraph.sources import digest_of, pins_of
from evigraph_converters.analysis.files import MANIFEST
from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError


def run(options: Namespace) -> int:
    bundles = read_bundles(options.paths, options.source)
    if options.output:
        bundles = _sparing(bundles, options.output)
        write_whole(options.output, export(bundles, options.to, infer=options.infer))
        return 0
    # Half a graph in a pipe would look like a whole one, so nothing is written until all is there.
    with tempfile.SpooledTemporaryFile(2**25, "w+", encoding="utf-8", newline="") as spool:
        for chunk in export(bundles, options.to, infer=options.infer):
            spool.write(chunk)
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout)
    return 0


def _sparing(bundles: Iterable[Bundle], output: Path) -> Iterator[Bundle]:
    """No report, manifest or pinned source is replaced, whether or not it was named."""
    digest = digest_of(output)
    is_of_a_set = digest and (output.suffix == ".md" or output.name == MANIFEST)
    for bundle in bundles:
        is_read = any(one.path.resolve() == output.resolve() for one in bundle.documents.values())
        if is_read or is_of_a_set or any(wanted.pin == digest for wanted, _ in pins_of(bundle)):
            raise RequestError(f"{output} is an input, and is not overwritten")
        yield bundle
