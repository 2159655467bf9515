"""Keeps the layout of an author's disk out of what is exported."""

import re
from collections.abc import Callable

from evigraph_converters.bundle import Bundle
from evigraph_converters.credentials import without_credentials as without_credentials
from evigraph_schema import SLOTS

ELIDED = "/…/"
TEXT_SLOTS = {name for name, slot in SLOTS.items() if slot.kind == "string" and not slot.many}


def redact(bundle: Bundle) -> Callable[[str], str]:
    """Shorten the author's paths to their last part. Return the function that does so to text.

    The paths are known from the boundary, the sources, and the attributions of quotations.
    """
    frozen = [one for one in bundle.instances("FrozenSource") if "local_path" in one]
    quotations = [one for one in bundle.instances("Quotation") if "source_path" in one]
    for source in (one for one in frozen if one.get("pin_kind") == "capture"):
        for quotation in quotations:
            # Any trailing part of a capture's path names it, and the last is all that stays.
            if f"/{source['local_path']}".endswith("/" + quotation["source_path"]):
                quotation["source_path"] = source["local_path"].rpartition("/")[2]

    paths = {one["local_path"] for one in frozen} | {one["source_path"] for one in quotations}
    paths |= {one.get("identity", "") for one in bundle.instances("Source")}
    folders = {folder for path in paths for folder in _private_folders(path)}
    if not folders:
        return lambda text: text
    longest_first = "|".join(map(re.escape, sorted(folders, key=lambda one: (-len(one), one))))
    private = re.compile(
        rf"(?:(?<=file://)|(?<![\w./-]))(?:{longest_first})(?:[^\s/\\]+[/\\](?=[^\s/\\]))*"
    )

    def without_paths(text: str) -> str:
        return private.sub(ELIDED, text) if "/" in text or "\\" in text else text

    for node in bundle.nodes.values():
        for slot in TEXT_SLOTS.intersection(node):
            # A quotation's words are the source's, and have to stay exact.
            if (node["type"], slot) != ("Quotation", "text"):
                node[slot] = without_paths(node[slot])
    return without_paths


def _private_folders(path: str) -> list[str]:
    """The folder that holds an absolute path, and the home folder above it if there is one."""
    path = path.removeprefix("file://")
    folder = re.match(r"(?:[A-Za-z]:|~[\w.-]*)?[/\\].*[/\\](?=[^/\\])", path)
    home = re.match(r"(?:[A-Za-z]:)?[/\\](?:(?:home|Users)[/\\][^/\\]+|root)[/\\]", path)
    return [found[0] for found in (folder, home) if found and found[0] != ELIDED]
