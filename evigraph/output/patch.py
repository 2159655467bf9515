"""What fixes change, as a unified diff."""

import io
import re
from collections.abc import Iterable

from evigraph.common.results import Change
from evigraph.output import inert
from evigraph.output.lines import inert_line
from evigraph_converters.credentials import without_credentials


def unified_diff(changes: Iterable[Change]) -> str:
    """`patch -p0` takes it, unless a line holds a credential or a control character."""
    import difflib

    shown: list[str] = []
    for change in changes:
        name = inert(change.path)
        # After a name with spaces, a tab tells `patch` where it ends.
        name += "\t" if " " in name else ""
        shown += map(
            _shown, difflib.unified_diff(_lines(change.before), _lines(change.after), name, name)
        )
    return "".join(shown)


def _lines(data: bytes) -> list[str]:
    return [line.decode() for line in io.BytesIO(data)]


def _shown(line: str) -> str:
    text = re.sub(r"\r?\n", "", line)
    end = line[len(text) :] or "\n\\ No newline at end of file\n"
    return inert_line(without_credentials(text)) + end
