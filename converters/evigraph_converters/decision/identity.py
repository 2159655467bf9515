"""What tells one log from another. Records have no run ID, and many logs begin alike."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from evigraph_converters.identities import repository_of
from evigraph_converters.text.document import Document, head_of

ORIGIN = re.compile(
    r'^\[remote "origin"\][^\[]*?^\s*url\s*=\s*(\w+://\S+|\S+@\S+:\S+)', re.MULTILINE
)


class Identity(NamedTuple):
    scope: str
    name: str


def identity_of(folder: Path, documents: Iterable[Document]) -> Identity:
    """A log is known by its place in its repository, and by that repository's address.

    Where there is no address, its text stands in. Nothing above the repository counts.
    """
    folder = folder.resolve()
    root = next((one for one in (folder, *folder.parents) if (one / ".git").exists()), None)
    place = folder.relative_to(root).as_posix() if root else folder.name
    if origin := root and _origin(root):
        parts = [origin, place]
        name = f"{origin.rpartition('/')[2]}/{place}".removesuffix("/.")
    else:
        parts = [place, *(part for one in documents for part in (one.path.name, one.text))]
        name = "decisions" if place == "." else place
    digest = hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()
    return Identity(f"decisions-{digest[:32]}", name)


def _origin(root: Path) -> str | None:
    git = root / ".git"
    try:
        # A linked work tree or a submodule keeps its settings elsewhere.
        if pointer := head_of(git):
            git = root / pointer.removeprefix("gitdir:").strip()
            git /= head_of(git / "commondir").strip()
        found = ORIGIN.search(head_of(git / "config"))
    except OSError:
        return None
    if not found or found[1].startswith("file:"):
        return None
    # One repository is cloned by several protocols, and perhaps with a password.
    address = re.sub(r"^(?:\w+://)?(?:[^@/]*@)?([^:/]+)(?::[0-9]+/|[:/])", r"https://\1/", found[1])
    return (repository_of(address) or address).removesuffix("/").removesuffix(".git")
