"""`evigraph dump`"""

import sys
from argparse import Namespace

from evigraph.files import write_whole
from evigraph.output import inert_rdf
from evigraph.store.local import LocalStore
from evigraph_converters.errors import RequestError


def run(options: Namespace) -> int:
    store = LocalStore.at(options.store)
    if options.output is None:
        sys.stdout.writelines(map(inert_rdf, store.dump()))
    elif options.output.resolve().is_relative_to(store.folder.resolve()):
        raise RequestError(f"{options.output} lies inside the store")
    else:
        write_whole(options.output, map(inert_rdf, store.dump()))
    return 0
