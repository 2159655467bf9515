"""Files and lines in the destinations of links: permalinks, `file:` addresses and paths."""

import re
from urllib.parse import unquote

from evigraph_converters.code_report.spellings import (
    ENDING,
    KNOWN_FILE,
    LINES,
    NUMBER,
    PLACEHOLDER,
    Mention,
    line_ranges,
    names_file,
)
from evigraph_converters.identities import repository_of
from evigraph_converters.text.document import Extent

FORGE = re.compile(
    r"https?://(?:[^/@\s]+@)?(?:www\.)?(?:"
    r"raw\.githubusercontent\.com/(?P<raw>[^/]+/[^/]+)"
    r"|(?P<gitlab>[^/]+(?:/[^/]+){2,8}?)/-/(?:blob|blame|raw)"
    r"|(?P<github>[^/]+/[^/]+/[^/]+)/(?:blob|blame|(?P<tree>tree)|src/(?:commit|branch|tag))"
    r"|(?P<bitbucket>bitbucket\.org/[^/]+/[^/]+)/src"
    r")/(?:refs/(?:heads|tags)/)?(?P<revision>[^/?#]+)/(?:\./)?(?P<path>[^?#]+?)"
    rf"(?::(?P<lines>{LINES}))?(?:\?[^#]*)?(?:#(?P<fragment>.*))?"
)
LOCAL = re.compile(
    r"(?P<scheme>file://|vscode://file(?=/))?(?P<path>(?:/?[A-Za-z]:[/\\])?[^:?#]+?)"
    rf"(?::(?P<lines>{LINES})(?::[0-9]+)?)?(?:\?[^#]*)?(?:#(?P<fragment>.*))?"
)
FRAGMENT = re.compile(
    rf"(?:lines?-)?(?P<lines>[Ll]{NUMBER}(?:C[0-9]+)?(?:(?:-#?|\u2013)[Ll]?{NUMBER})?"
    rf"(?:,L?{NUMBER}(?:-L?{NUMBER})?)*|(?<=-){NUMBER}(?::{NUMBER})?)(?:C[0-9]+)?(?![\w-])"
)
COMMIT = re.compile(r"[0-9a-fA-F]{7,64}")
NOT_SOURCE = (".html", ".htm", ".png", ".svg", ".pdf")
"""A link to one of these, with no lines, is to a page or a picture that a site may build."""
TEMPLATE = re.compile(r"[{}<>*]|\$[A-Z(]")


def read_address(address: str, start: int | None, extent: Extent) -> Mention | None:
    """`start` is where the address stands in the report, if it stands there as it is."""
    is_web = address.startswith(("http://", "https://"))
    found = (FORGE if is_web else LOCAL).fullmatch(address)
    if not found or TEMPLATE.search(address, 0, found.end("path")):
        return None
    mention = Mention(extent, unquote(found["path"]).replace("\\", "/"), slots={"is_link": True})
    lines = found if found["lines"] else None
    if found["fragment"]:
        lines = FRAGMENT.match(address, found.start("fragment")) or lines
    if lines:
        mention.lines = line_ranges(lines["lines"].upper().replace("#", ""))
    if start is not None:
        mention.marks["source_path"] = (start + found.start("path"), start + found.end("path"))
        if lines:
            mention.marks["line_ranges"] = (
                start + lines.start("lines"),
                start + lines.end("lines"),
            )
    is_file = _take_forge(mention, found) if is_web else _take_local(mention, found)
    return mention if is_file else None


def _take_forge(mention: Mention, found: re.Match[str]) -> bool:
    home = found["gitlab"] or found["github"] or found["bitbucket"] or f"github.com/{found['raw']}"
    mention.slots["repository"] = repository_of(f"https://{home}")
    mention.slots["revision"] = revision = found["revision"]
    if not COMMIT.fullmatch(revision):
        mention.slots["is_branch_link"] = True
    path = mention.path
    if path.endswith(("/", "...", "\u2026")) or PLACEHOLDER.search(path):
        return False
    # GitHub shows a folder under `blob` too, and a file under `tree`.
    is_file = KNOWN_FILE.search(path) or (ENDING.search(path) and not found["tree"])
    return bool(mention.lines or is_file)


def _take_local(mention: Mention, found: re.Match[str]) -> bool:
    path = mention.path
    if path.startswith("//") or path.endswith("/") or PLACEHOLDER.search(path):
        return False
    is_rooted = bool(found["scheme"] or re.match(r"/|[A-Za-z]:/", path))
    mention.slots["is_from_root" if is_rooted else "is_relative"] = True
    if found["scheme"] or (mention.lines and not found["lines"]):
        return bool(mention.lines or ENDING.search(path) or KNOWN_FILE.search(path))
    if mention.lines:
        return names_file(path, mention.lines)
    # The label may yet give lines.
    is_page = path.endswith(NOT_SOURCE) or (is_rooted and path.endswith((".md", ".mdx")))
    mention.is_reference = names_file(path) and not is_page
    return True
