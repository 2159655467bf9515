"""What the commands share in talking to a terminal."""

import os
import sys

from evigraph.output import inert


def tell(message: str) -> None:
    print(f"evigraph: {inert(message)}", file=sys.stderr)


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
