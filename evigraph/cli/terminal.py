"""What the commands share in talking to a terminal."""

import os
import sys
from collections.abc import Iterable

from evigraph.output import inert
from evigraph_converters.credentials import without_credentials


def tell(message: str) -> None:
    print(f"evigraph: {inert(without_credentials(message))}", file=sys.stderr)


def print_whole(chunks: Iterable[str]) -> None:
    """Half a graph in a pipe would look like a whole one, so nothing goes out before the end."""
    import shutil
    import tempfile

    with tempfile.SpooledTemporaryFile(2**25, "w+", encoding="utf-8", newline="") as spool:
        for chunk in chunks:
            spool.write(chunk)
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout)


def wants_colour() -> bool:
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not is_refused


def show_progress(done: int, total: int) -> None:
    """A counter that rewrites its own line, and wipes it at the end. Only a terminal gets it."""
    if sys.stderr.isatty():
        sys.stderr.write(
            "\r\x1b[K" + (f"reading {done + 1:,} of {total:,}" if done < total else "")
        )
        sys.stderr.flush()
