"""Instances of the schema. At run time they are plain dictionaries.

The generated nodes.pyi tells a type checker which slots there are, and what each holds.
"""

from typing import Generic, TypeVar

Node = dict
"""An instance of a class: its `id`, its `type` and its slots, by name."""

Slots = OptionalSlots = dict
"""Some slots of a node. Among optional ones, None stands for no value."""

SlotName = ClassName = TextSlot = TextListSlot = ChildSlot = ChildListSlot = str

_Value = TypeVar("_Value")


class OwnSlot(str, Generic[_Value]):
    """The name of a plugin's slot, such as `sec:score`, typed by what the slot holds."""


class OwnClass(str):
    """The name of a plugin's class."""
