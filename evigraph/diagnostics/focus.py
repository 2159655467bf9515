"""What belongs to the check of one member, beside that member's own text."""

from evigraph_converters.bundle import Bundle
from evigraph_schema import Node


def concerns_focus(bundle: Bundle, node: Node) -> bool:
    """True for a node of a file that was asked about, and for the pin of such a file."""
    if bundle.in_focus(node):
        return True
    pinned = bundle.nodes.get(node.get("pinned_file", ""))
    return bool(pinned and bundle.in_focus(pinned) and not is_pin_of_guest(bundle, node, pinned))


def is_pin_of_guest(bundle: Bundle, node: Node, file: Node) -> bool:
    """A report given `--with` a set stands in for a member, but the manifest is not about it."""
    manifest = bundle.root.get("manifest")
    if not manifest or "role" not in file or file["id"] not in bundle.documents:
        return False
    is_of_manifest = node.get("in_file", node["id"]) == manifest["id"]
    member = bundle.documents[manifest["id"]].path.with_name(file["path"])
    return is_of_manifest and bundle.documents[file["id"]].path != member
