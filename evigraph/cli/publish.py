"""`evigraph publish`"""

import tempfile
from argparse import Namespace
from pathlib import Path

from evigraph.cli.terminal import show_progress
from evigraph.output import counted, inert
from evigraph.site.build import build
from evigraph.site.folder import install
from evigraph_converters.errors import RequestError
from evigraph_converters.identities import WEB_ADDRESS


def run(options: Namespace) -> int:
    if not WEB_ADDRESS.fullmatch(options.base_url):
        raise RequestError(f"--base-url needs a web address, and {options.base_url} is none")
    if options.output.exists() and not options.output.is_dir():
        raise RequestError(f"{options.output} is not a folder")
    with tempfile.TemporaryDirectory(prefix="evigraph-") as scratch:
        build(Path(scratch), options.paths, options.source, options.base_url, show_progress)
        count = install(Path(scratch), options.output)
    print(inert(f"wrote {counted(count, 'file')}; open {options.output / 'index.html'}"))
    return 0
