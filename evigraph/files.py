"""Writing files so that a failure never leaves half of one."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from evigraph_converters.errors import RequestError


def write_whole(path: Path, chunks: Iterable[str]) -> None:
    """Write the text beside `path`, and put it in place only once all of it is there."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe cannot be replaced, only written to.
            path.write_bytes("".join(chunks).encode())
            return
        target = Path(os.path.realpath(path))
        if target.is_symlink():
            raise RequestError(f"cannot write {path}: its links form a loop")
        partial = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.part")
        try:
            with partial.open("x", encoding="utf-8", newline="") as stream:
                stream.writelines(chunks)
            if target.exists():
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise RequestError(f"cannot write {path}: {error.strerror}") from error
