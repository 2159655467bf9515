"""LinkML modules, merged into the one schema that LinkML's generators are given.

A module adds slots to another's classes by a mixin with `apply_to`, so that the other need not know
of it. Most of LinkML's generators ignore `apply_to`, which is why it is carried out here.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from linkml_runtime import SchemaView

from evigraph_generator import EG, SCHEMA_FOLDER, SHARED_MODULES, SchemaError
from evigraph_generator.features import unkept_features

Definitions = dict[str, Any]
KINDS = ("subsets", "classes", "slots", "enums")


@dataclass
class Schema:
    merged: Definitions
    homes: dict[str, str] = field(default_factory=dict)
    """The name of the folder or profile that defines each class, slot and vocabulary."""
    prefixes: dict[str, str] = field(default_factory=dict)
    """The prefix of each term that is not in evigraph's own namespace."""

    @cached_property
    def text(self) -> str:
        return yaml.safe_dump(self.merged, sort_keys=False, allow_unicode=True, width=100)

    @cached_property
    def view(self) -> SchemaView:
        return SchemaView(self.text, merge_imports=True)

    def key(self, name: str) -> str:
        """What a term is called in nodes and tables: bare if it is ours, and else with a prefix."""
        return f"{self.prefixes[name]}:{name}" if name in self.prefixes else name

    def iri(self, name: str) -> str:
        return str(self.merged["prefixes"][self.prefixes.get(name, "eg")] + name)

    def add(self, module: Definitions, home: str) -> None:
        for prefix, namespace in module.get("prefixes", {}).items():
            if self.merged["prefixes"].setdefault(prefix, namespace) != namespace:
                raise SchemaError(f"the prefix `{prefix}` is taken; choose another")
        for kind in KINDS:
            for name, definition in module.get(kind, {}).items():
                if name in self.homes:
                    raise SchemaError(f"`{name}` is already a term of `{self.homes[name]}`")
                self.homes[name] = home
                self.merged.setdefault(kind, {})[name] = definition

    def apply_mixins(self) -> None:
        classes = self.merged["classes"]
        for name in [name for name, definition in classes.items() if "apply_to" in definition]:
            mixin = classes.pop(name)
            for target in mixin["apply_to"]:
                classes[target]["slots"] = [*classes[target].get("slots", ()), *mixin["slots"]]


def read_module(path: Path) -> Definitions:
    module = yaml.safe_load(path.read_bytes())
    if not isinstance(module, dict):
        raise SchemaError(f"{path} is not a LinkML module")
    return module


def module_files(folder: Path) -> list[Path]:
    """The module that is named after its folder, and those beside it that it imports."""
    files = [folder / f"{folder.name}.yaml"]
    for path in files:
        beside = (folder / f"{name}.yaml" for name in read_module(path).get("imports", ()))
        files += [
            one for one in beside if one.parent == folder and one not in files and one.exists()
        ]
    return files


def built_in_folders() -> list[Path]:
    names = {path.stem for path in SCHEMA_FOLDER.glob("*/*.yaml") if path.stem == path.parent.name}
    return [SCHEMA_FOLDER / name for name in (*SHARED_MODULES, *sorted(names - {*SHARED_MODULES}))]


def _schema_of(folders: Iterable[Path]) -> Schema:
    schema = Schema(read_module(SCHEMA_FOLDER / "header.yaml"))
    for folder in folders:
        for path in module_files(folder):
            schema.add(read_module(path), folder.name)
    schema.apply_mixins()
    return schema


def built_in_schema() -> Schema:
    return _schema_of(built_in_folders())


def plugin_schema(module: Definitions) -> Schema:
    """Another package's module, on top of those that belong to no profile."""
    schema = _schema_of(SCHEMA_FOLDER / name for name in SHARED_MODULES)
    prefix = module.get("default_prefix", "")
    if module.get("prefixes", {}).get(prefix, EG).startswith(EG):
        raise SchemaError("its `default_prefix` has to name a namespace of its own")
    for feature in unkept_features(module):
        raise SchemaError(f"{feature} would not be checked; write a rule for it instead")
    for name, definition in module.get("classes", {}).items():
        _refuse_closed_parent(name, definition, schema.merged["classes"])
    schema.add(module, module["name"])
    for kind, naming in (("classes", "class_uri"), ("slots", "slot_uri"), ("enums", "enum_uri")):
        for name, definition in module.get(kind, {}).items():
            schema.prefixes[name] = prefix
            definition[naming] = schema.key(name)
    return schema


def _refuse_closed_parent(name: str, definition: Definitions, shared: Definitions) -> None:
    """The shape of a concrete class of ours would refuse the slots that a plugin adds."""
    parent = definition.get("is_a")
    if parent is None or "apply_to" in definition or "attributes" in definition:
        raise SchemaError(f"`{name}` needs `is_a`, and takes neither `apply_to` nor `attributes`")
    if parent in shared and not shared[parent].get("abstract"):
        choices = ", ".join(one for one, facts in shared.items() if facts.get("abstract"))
        raise SchemaError(f"`{name}` cannot extend `{parent}`; extend one of {choices}")
