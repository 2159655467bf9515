"""Types for nodes, so that a type checker knows each slot's name and what it holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from evigraph_generator.tables import Facts

PYTHON_TYPES = {"child": "Node", "integer": "int", "float": "float", "boolean": "bool"}
NAMES = {"Node": "Child", "int": "Number", "float": "Measure", "bool": "Flag", "str": "Text"}
# `{key}` is the type of a slot's name, and `{value}` that of what the slot holds.
METHODS = {
    "__getitem__": ["key: {key}, /) -> {value}"],
    "__setitem__": ["key: {key}, value: {value}, /) -> None"],
    "get": ["key: {key}, /) -> {value} | None", "key: {key}, default: _T, /) -> {value} | _T"],
    "setdefault": ["key: {key}, default: {value}, /) -> {value}"],
    "pop": ["key: {key}, /) -> {value}", "key: {key}, default: _T, /) -> {value} | _T"],
}
STUB = """# Generated from the LinkML schema. nodes.py says what these are.
# mypy: disable-error-code="override, misc, overload-overlap"

from collections.abc import Iterator
from typing import Any, Generic, Literal, TypeAlias, TypedDict, TypeVar, Unpack, overload

_T = TypeVar("_T")
_V = TypeVar("_V")

class OwnSlot(str, Generic[_V]): ...
class OwnClass(str): ...

{aliases}

class Slots(TypedDict, total=False):
{slots}

class OptionalSlots(TypedDict, total=False):
{optional_slots}

class Node(dict[str, Any]):
    def __init__(self, **slots: Unpack[Slots]) -> None: ...
    def __contains__(self, key: SlotName, /) -> bool: ...
    def __iter__(self) -> Iterator[SlotName]: ...
    def __delitem__(self, key: SlotName, /) -> None: ...
    def __or__(self, other: Slots, /) -> Node: ...
    def __ior__(self, other: Slots, /) -> Node: ...
    def update(self, other: Slots, /) -> None: ...
{methods}
"""


def _python_type(slot: Facts) -> str:
    one = PYTHON_TYPES.get(slot["kind"], "str")
    return f"list[{one}]" if slot["many"] else one


def _alias(python_type: str) -> str:
    one = python_type.removeprefix("list[").removesuffix("]")
    return NAMES[one] + ("Slot" if one == python_type else "ListSlot")


def _literal(names: Iterable[str]) -> str:
    return "Literal[\n" + "".join(f'    "{name}",\n' for name in names) + "]"


def node_stub(tables: Facts) -> str:
    types = {"id": "str", "type": "str"}
    types |= {name: _python_type(slot) for name, slot in tables["slots"].items()}
    by_type = defaultdict(list)
    for name, python_type in types.items():
        by_type[python_type].append(name)
    aliases = [
        *(f"{_alias(one)}: TypeAlias = {_literal(names)}" for one, names in by_type.items()),
        f"SlotName: TypeAlias = {' | '.join(map(_alias, by_type))} | OwnSlot[Any]",
        f"ClassName: TypeAlias = OwnClass | {_literal(tables['classes'])}",
    ]
    types["type"] = "ClassName"
    return STUB.format(
        aliases="\n".join(aliases),
        slots="\n".join(f"    {name}: {one}" for name, one in types.items()),
        optional_slots="\n".join(f"    {name}: {one} | None" for name, one in types.items()),
        methods="\n".join(_methods(by_type)),
    )


def _methods(python_types: Iterable[str]) -> Iterator[str]:
    keys = {'Literal["type"]': "ClassName"} | {_alias(one): one for one in python_types}
    for method, signatures in METHODS.items():
        for key, value in (keys | {"OwnSlot[_V]": "_V"}).items():
            for signature in signatures:
                yield "    @overload"
                yield f"    def {method}(self, {signature.format(key=key, value=value)}: ..."


def own_terms(tables: Facts) -> str:
    """A plugin's classes and slots, as typed constants."""
    classes = [f'{_constant(key)} = cast("OwnClass", "{key}")' for key in tables["classes"]]
    slots = [
        f'{_constant(key)} = cast("OwnSlot[{_python_type(slot)}]", "{key}")'
        for key, slot in tables["slots"].items()
    ]
    imported = ["Node"] if any("Node]" in line for line in slots) else []
    imported += ["OwnClass", "OwnSlot"] if slots else ["OwnClass"]
    lines = [
        '"""The classes and slots of this profile. Generated from its LinkML module."""\n',
        "from typing import cast\n",
        f"from evigraph.extending import {', '.join(imported)}\n",
        *classes,
        *slots,
    ]
    return "\n".join(lines) + "\n"


def _constant(key: str) -> str:
    name = key.partition(":")[2]
    return name if name[0].isupper() else name.upper()
