"""What one version says, with positions and markup left out.

Every asserted slot of the schema counts unless it is named here, so a new kind of report, or a
new slot, is compared with no further code.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from evigraph.common.facts import Facts
from evigraph.common.indentation import outlined
from evigraph.profiles import profile_of
from evigraph_converters.text.document import flatten
from evigraph_converters.triples import values_of
from evigraph_schema import SLOTS, ClassName, Node, is_a

Content = dict[str, tuple[str, ...]]
"""The values of each slot, sorted."""

POSITIONS = "line column end_line end_column position in_file"
MARKUP = (
    "citations source_references phrases containments written is_link plainly_cited destination "
    "level is_empty is_read is_symlink cell_count column_count"
)
# These follow from other slots, where a change is reported once.
ECHOES = (
    "record_id source_id subject_name mentioned_records continued_in target_found target_report "
    "heading_found leaves_folder origin code_repository version_id schema_version "
    "prescribed_target"
)
UNSAID: dict[ClassName, Iterable[str]] = {
    "Node": f"{POSITIONS} {MARKUP} {ECHOES}".split(),
    "File": ("path", "sha256"),
    "Record": ("heading",),
}
ITEM_CLASSES: tuple[ClassName, ...] = ("File", "Section", "Statement")


@dataclass(eq=False)
class Item:
    """A file, a heading or a statement. What else a report holds is content of one of these."""

    node: Node
    parent: "Item | None"
    file: "Item | None"
    children: list["Item"] = field(default_factory=list)

    @property
    def name(self) -> str | None:
        """The name by which others refer to it, if it has one."""
        if is_a(self.node, "File"):
            return self.node.get("path")
        return self.node.get("record_id") or self.node.get("source_id")

    @property
    def kind(self) -> str:
        """Keys of the JSON are made from this, so it follows the class's name, not its title."""
        name = "Record" if is_a(self.node, "Record") else self.node["type"].rpartition(":")[2]
        return re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()


class Version:
    """A bundle as items. `renamed` maps the old version's names to those of the new."""

    def __init__(
        self,
        facts: Facts,
        renamed: Mapping[str, str],
        *,
        with_text: bool,
        nested: Collection[tuple[str, ...]] = (),
    ) -> None:
        """`nested` has the lines of those quotations whose indentation counts."""
        self.facts = facts
        self.comparing = profile_of(facts.bundle).comparing()
        self._unsaid: dict[str, frozenset[str]] = {}
        self._renamed = renamed
        self._with_text, self._nested = with_text, nested
        self._contents: dict[str, Content] = {}
        names = "|".join(map(re.escape, renamed)) or "(?!)"
        self._renamed_word = re.compile(rf"(?<![\w-])(?:{names})(?![\w-])")

    @cached_property
    def items(self) -> list[Item]:
        """The root first, and each item before those that it holds."""
        root = Item(self.facts.bundle.root, None, None)
        return [root, *self._items_in(root.node, root)]

    def _items_in(self, node: Node, parent: Item) -> Iterator[Item]:
        file = parent if is_a(parent.node, "File") else parent.file
        for slot, values in self._slots(node):
            for child in values if SLOTS[slot].kind == "child" else ():
                if type(child) is not Node or self._is_part_of_another(child):
                    continue
                holder = parent
                if _is_item(child):
                    parent.children.append(holder := Item(child, parent, file))
                    yield holder
                yield from self._items_in(child, holder)

    def _is_part_of_another(self, node: Node) -> bool:
        if is_a(node, "Section"):
            is_title = node.get("heading") in self.facts.follow("in_file/title", {".": [node]})
            return is_title or _start(node) in self._statement_starts
        annotated = self.facts.follow("annotates", {".": [node]})
        return any(type(one) is Node and is_a(one, "Record") for one in annotated)

    @cached_property
    def _statement_starts(self) -> set[tuple[object, object]]:
        return set(map(_start, self.facts.bundle.instances("Statement")))

    def _slots(self, node: Node) -> Iterator[tuple[str, list[Any]]]:
        if node["type"] not in self._unsaid:
            lists = (*UNSAID.items(), *self.comparing.unsaid.items())
            slots = (slot for of, slots in lists if is_a(node, of) for slot in slots)
            self._unsaid[node["type"]] = frozenset(slots)
        unsaid = self._unsaid[node["type"]]
        if self.facts.follow("^superseded", {".": [node]}):
            unsaid |= {"superseded_by"}
        for name, value in node.items():
            slot = SLOTS.get(name)
            if slot and not (slot.derived or slot.observed or name in unsaid):
                yield name, values_of(value)

    def content(self, node: Node) -> Content:
        if node["id"] not in self._contents:
            said: dict[str, list[str]] = {}
            for slot, value in self._said(node):
                said.setdefault(slot, []).append(value)
            self._contents[node["id"]] = {slot: tuple(sorted(set(said[slot]))) for slot in said}
        return self._contents[node["id"]]

    def _said(self, node: Node) -> Iterator[tuple[str, str]]:
        for slot, values in self._slots(node):
            for value in values:
                if slot == "text" and is_a(node, "Quotation") and lines_of(node) in self._nested:
                    yield slot, self.text(outlined(str(value)))
                elif type(value) is not Node:
                    is_reference = SLOTS[slot].kind == "reference"
                    yield slot, self.name(value) if is_reference else self.text(value)
                elif _is_item(value):
                    continue
                elif SLOTS[slot].many:
                    yield slot, self._in_one_line(value)
                else:
                    yield from ((f"{slot}.{inner}", one) for inner, one in self._said(value))
        for annotation in annotations_of(self.facts, node):
            yield "annotations", self._in_one_line(annotation)
        if is_a(node, "File"):
            extras = self.comparing.beyond_slots(self.facts, node, with_text=self._with_text)
            yield from ((name, self.text(value)) for name, value in extras)

    def _in_one_line(self, node: Node) -> str:
        content = self.content(node)
        slots = sorted(content, key=lambda slot: (slot != "text", slot))
        return "; ".join(
            ("" if slot == "text" else f"{slot}: ") + ", ".join(content[slot]) for slot in slots
        )

    def text(self, value: object) -> str:
        """Renames apply to the text of both versions, since an ID may be a plain word too."""
        return self._renamed_word.sub(lambda found: self._renamed[found[0]], flatten(str(value)))

    def name(self, iri: str) -> str:
        """What a reference names. One to a record that is not declared follows no rename."""
        node = self.facts.node(iri)
        name = self.facts.name(node or iri)
        if node and is_a(node, "MentionedRecord"):
            return name
        return self._renamed.get(name, name)


def lines_of(quotation: Node) -> tuple[str, ...]:
    return tuple(filter(None, map(flatten, quotation.get("text", "").split("\n"))))


def annotations_of(facts: Facts, node: Node) -> list[Node]:
    """An annotation adds to its record, and is compared as a part of that."""
    return facts.follow("^annotates", {".": [node]}) if is_a(node, "Record") else []


def _start(node: Node) -> tuple[object, object]:
    return node.get("in_file"), node.get("line", node["id"])


def _is_item(node: Node) -> bool:
    return any(is_a(node, one) for one in ITEM_CLASSES)
