"""The graph that an engine validates: a bundle, what was derived from it, and the vocabulary."""

import re
from collections.abc import Sequence

from evigraph.engines.reasoning import DERIVED_SLOTS
from evigraph_converters.bundle import Bundle
from evigraph_converters.triples import HEADER, bundle_turtle, describe, vocabulary_turtle
from evigraph_schema import SLOTS, classes_under
from evigraph_shapes import Rule


class DataGraph:
    """Leaves out the triples that none of the rules reads, which are nearly half of them."""

    def __init__(self, rules: Sequence[Rule], *, is_whole: bool) -> None:
        self._is_whole = is_whole
        self._vocabulary = vocabulary_turtle()
        shapes = "".join(rule.turtle for rule in rules)
        self.derived_slots = [slot for slot in DERIVED_SLOTS if is_whole or slot in shapes]
        constrained = {name for name, slot in SLOTS.items() if slot.is_constrained}
        self._slots = (set(re.findall(r"eg:(\w+)", shapes)) & set(SLOTS)) | constrained
        self._slots_but_text = self._slots - {"text"}
        # Text is most of a report's bytes, and only the rules for a few classes read it.
        readers = (name for rule in rules if "eg:text" in rule.turtle for name in rule.looks_at)
        self._with_text = {one for name in readers for one in classes_under(name)}

    def turtle(self, bundle: Bundle, *, is_sound: bool) -> str:
        """`is_sound` says that the slots which no rule reads are known to be well filled."""
        if self._is_whole or not is_sound:
            return bundle_turtle(bundle) + self._vocabulary
        statements = (
            describe(node, self._slots if node["type"] in self._with_text else self._slots_but_text)
            for node in bundle.nodes.values()
        )
        return "".join([HEADER, *statements, self._vocabulary])
