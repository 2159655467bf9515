"""Looks up a bundle's quotations and paths in its source, and notes what is found as facts."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from evigraph.profiles import profile_of
from evigraph.sources.matching import SourceText, merged_ranges
from evigraph.sources.snapshot import OutOfReachError, Snapshot
from evigraph_converters.bundle import Bundle
from evigraph_converters.credentials import HIDDEN, without_credentials
from evigraph_converters.identities import swhid
from evigraph_converters.spelling import nearest
from evigraph_converters.text.document import flatten
from evigraph_schema import SLOTS, Node, TextSlot, by_name, is_a

MOST_LINES_LISTED = 10
SEARCH_BYTES = 64 * 2**20
"""How much of a source is searched for a quotation that is not in the file it names."""
OBSERVED = [name for name, slot in SLOTS.items() if slot.observed]


def observe(bundle: Bundle, frozen: Node, snapshot: Snapshot) -> None:
    observer = _Observer(snapshot)
    for statement in bundle.instances("Statement"):
        for quotation in statement.get("quotations", ()):
            if bundle.in_focus(quotation) and is_from(quotation, frozen):
                with _looking_at(quotation):
                    observer.quotation(quotation)
        if frozen.get("pin_kind") == "git" and bundle.in_focus(statement):
            is_doubtful = may_lie_elsewhere(bundle, statement, frozen)
            for anchor in statement.get("anchors", ()):
                if is_from(anchor, frozen):
                    with _looking_at(anchor):
                        observer.anchor(anchor, is_doubtful and "is_link" not in anchor)


@contextmanager
def _looking_at(node: Node) -> Iterator[None]:
    _forget(node)
    try:
        yield
    except OutOfReachError as error:
        node["source_gap"] = error.gap


def is_from(node: Node, frozen: Node) -> bool:
    """True if a quotation or an anchor says where it is, and that is in the frozen source."""
    if not is_a(frozen, "FrozenSource"):
        return bool(node.get("quoted_source") == frozen["id"])
    if node.get("repository", frozen.get("repository")) != frozen.get("repository"):
        return False
    if frozen.get("pin_kind") == "capture":
        return "source_path" in node or "repository" in node
    path = str(node.get("source_path", "/"))
    is_inside = not path.startswith("/") and ".." not in path.split("/")
    return is_inside and str(frozen["revision"]).startswith(str(node.get("revision", "")))


def may_lie_elsewhere(bundle: Bundle, statement: Node, frozen: Node) -> bool:
    """An absence names what is not there, and another source's paths are not in this one."""
    cited = [bundle.nodes.get(iri, Node()) for iri in statement.get("cites_source", ())]
    others = {one.get("repository") for one in [statement, *cited]} - {
        None,
        frozen.get("repository"),
    }
    return profile_of(bundle).states_absence(statement) or bool(others)


def search(snapshot: Snapshot, quote: str, paths: list[str]) -> Iterator[str]:
    """The files that hold the quoted words, of those that can be read."""
    longest_word = max(quote.split(), key=len).encode(errors="replace")
    budget = SEARCH_BYTES
    for path in paths:
        with suppress(OutOfReachError):
            data = snapshot.read(path) or b""
            if longest_word in data and quote in SourceText(data).flat:
                yield path
            if (budget := budget - len(data)) < 0:
                break


class _Observer:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._text = cache(self._read)
        self._similar = cache(self._find_similar)

    def _read(self, path: str) -> SourceText | None:
        data = self._snapshot.read(path)
        return None if data is None else SourceText(data)

    def _content_id(self, path: str) -> str | None:
        name = self._snapshot.blob_hash(path)
        return swhid("cnt", name) if name else None

    def quotation(self, quotation: Node) -> None:
        quote, path = flatten(quotation.get("text", "")), str(quotation.get("source_path", ""))
        if not quote:
            return
        text = self._text(path)
        if text and not text.positions(quote):
            quote, text = _other_reading(quotation, quote, text)
        anywhere = text.positions(quote) if text else []
        quotation |= {"path_found": text is not None, "occurrences_in_file": len(anywhere)}
        _note(quotation, "content_id", self._content_id(path))
        if text and anywhere:
            ranges = merged_ranges(str(quotation.get("line_ranges", f"1-{text.line_count}")))
            within = [one for first, last in ranges for one in text.positions(quote, first, last)]
            quotation |= {
                "ranges_fit": all(1 <= first <= last <= text.line_count for first, last in ranges),
                "occurrences": len(within),
                "found_at_line": sorted(set(map(text.line_at, within or anywhere)))[
                    :MOST_LINES_LISTED
                ],
            }
            if all(text.number_cut(quote, position) for position in within or anywhere):
                _note(quotation, "cuts_number", text.number_cut(quote, (within or anywhere)[0]))
            return
        name = posixpath.basename(path)
        paths = sorted(self._snapshot.paths(), key=lambda one: posixpath.basename(one) != name)
        _note(quotation, "found_in", next(search(self._snapshot, quote, paths), None))
        if text is None:
            _note(quotation, "similar_path", self._similar(path))
        elif "found_in" not in quotation and (near := text.nearest(quote)):
            quotation["nearest_passage"], quotation["difference"] = near

    def anchor(self, anchor: Node, is_doubtful: bool) -> None:
        path = str(anchor["source_path"])
        found = self._snapshot.has(path)
        if found:
            anchor["path_found"] = True
            _note(anchor, "content_id", self._content_id(path))
        elif found is False and "plainly_cited" in anchor and not is_doubtful:
            similar = self._similar(path)
            # Reports shorten a path whose folder they have just named.
            if "is_link" in anchor or not (similar and similar.endswith("/" + path)):
                anchor["path_found"] = False
            _note(anchor, "similar_path", similar)

    def _find_similar(self, path: str) -> str | None:
        paths = self._snapshot.paths()
        if longer := [one for one in paths if one.endswith("/" + path)]:
            return min(longer, key=len)
        folder, name = posixpath.split(path)
        close = [one for one in paths if posixpath.split(one)[0] == folder or one.endswith(name)]
        return nearest(path, close, cutoff=0.7)


def _other_reading(quotation: Node, quote: str, text: SourceText) -> tuple[str, SourceText]:
    """A formatter may have escaped signs in the words, and an export hidden a password there."""
    unescaped = flatten(quotation.get("unescaped_text", ""))
    if unescaped and text.positions(unescaped):
        return unescaped, text
    if HIDDEN in quote and (shown := SourceText(without_credentials(text.text).encode())).find(
        quote
    ):
        return quote, shown
    return quote, text


def forget_observations(bundle: Bundle) -> None:
    """Converted data may say what an earlier look found. A check goes by what it sees itself."""
    for node in bundle.nodes.values():
        _forget(node)


def _forget(node: Node) -> None:
    for slot in OBSERVED:
        by_name(node).pop(slot, None)


def _note(node: Node, slot: TextSlot, value: str | None) -> None:
    if value is not None:
        node[slot] = value
