"""The store that `query` and `serve` read: a named one, or one made for the occasion."""

import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from evigraph.cli.terminal import show_progress, tell
from evigraph.graph.store import Store, open_store
from evigraph_converters.errors import RequestError


@contextmanager
def store_to_read(options: Namespace, *, tell_early: bool = False) -> Iterator[Store]:
    """What could not be read is raised once the work on the rest is done."""
    if bool(options.paths) == (options.store is not None):
        raise RequestError("name either paths or a --store; `evigraph index` adds paths to a store")
    if options.store is not None:
        if options.source:
            raise RequestError("--source goes with paths; give it to `evigraph index` for a store")
        yield open_store(options.store)
        return
    from evigraph.graph.store.indexing import index

    with tempfile.TemporaryDirectory(prefix="evigraph-") as folder:
        store = open_store(folder)
        summary = index(store, options.paths, options.source, progress=show_progress)
        if summary.failures or not summary.added:
            raise RequestError.of(summary.failures + summary.unread)
        for line in summary.unread if tell_early else ():
            tell(f"error: {line}")
        yield store
        if summary.unread:
            raise RequestError.of(
                ["not all of the input was read"] if tell_early else summary.unread
            )
