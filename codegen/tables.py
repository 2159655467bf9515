"""The schema as plain tables, so that converters and diagnostics need not import LinkML."""

from typing import Any

import yaml
from linkml_runtime import SchemaView

from codegen import EG, ROOT_CLASS, SCHEMA_FOLDER

Facts = dict[str, Any]


def tables(view: SchemaView) -> Facts:
    slots = {
        name: _slot(view, view.induced_slot(name))
        for name in sorted(view.all_slots())
        if name not in ("id", "type")
    }
    return {
        "version": view.schema.version,
        "prefixes": {
            prefix: str(namespace)
            for prefix, namespace in sorted(view.namespaces().items())
            if str(namespace).startswith(EG)
        },
        "outside_prefixes": _outside_prefixes(view),
        "slots": slots,
        "classes": {name: _class(view, name) for name in sorted(view.all_classes())},
        "vocabularies": {
            name: {"title": enum.title, "iris": _iris(view, enum)}
            for name, enum in sorted(view.all_enums().items())
        },
        "terms": _terms(view, slots),
        "layout": yaml.safe_load((SCHEMA_FOLDER / "layout.yaml").read_bytes()),
    }


def _outside_prefixes(view: SchemaView) -> dict[str, str]:
    declared = {
        name: str(prefix.prefix_reference)
        for module in view.all_schema()
        if module.id.startswith(EG)
        for name, prefix in module.prefixes.items()
        if name not in ("linkml", "shex") and not prefix.prefix_reference.startswith(EG)
    }
    # LinkML's own types take `schema` for the http address, so our modules call it `sdo`.
    return dict(sorted((declared | {"schema": declared["sdo"]}).items()))


def _slot(view: SchemaView, slot: Any) -> Facts:
    if slot.range in view.all_classes():
        kind = "child" if slot.inlined else "reference"
    elif slot.range in view.all_enums():
        kind = "enum"
    else:
        kind = "reference" if slot.range == "uriorcurie" else slot.range
    is_constrained = bool(
        kind in ("enum", "date")
        or slot.pattern
        or slot.maximum_value is not None
        or any(
            getattr(one.slot_usage.get(slot.name), "required", False)
            for one in view.all_classes().values()
        )
    )
    return {
        "kind": kind,
        "range": slot.range,
        "many": bool(slot.multivalued),
        "is_constrained": is_constrained,
        "derived": "derived" in slot.in_subset,
        "observed": "observed" in slot.in_subset,
        "title": slot.title or slot.name.replace("_", " "),
        "description": slot.description,
        "broader": [view.expand_curie(one) for one in slot.broad_mappings],
    }


def _class(view: SchemaView, name: str) -> Facts:
    definition = view.get_class(name)
    above = sorted(set(view.class_ancestors(name)) - {name, ROOT_CLASS})
    return {
        "lineage": [name, *above],
        "slots": sorted(set(view.class_slots(name)) - {"id", "type"}),
        "narrowed": {slot: use.range for slot, use in definition.slot_usage.items() if use.range},
        "broader": sorted(
            {
                view.expand_curie(curie)
                for one in (name, *above)
                for curie in view.get_class(one).broad_mappings
            }
        ),
        "abstract": bool(definition.abstract or definition.mixin),
    }


def _iris(view: SchemaView, enum: Any) -> dict[str, str]:
    values = enum.permissible_values
    return {text: view.expand_curie(value.meaning) for text, value in values.items()}


def _terms(view: SchemaView, slots: Facts) -> list[Facts]:
    """One node for each controlled value. Its annotations in the schema are its slots."""
    kind_headings = [
        value.annotations["heading"].value
        for value in view.get_enum("RecordKind").permissible_values.values()
    ]
    roles = yaml.safe_load((SCHEMA_FOLDER / "roles.yaml").read_bytes())
    terms = []
    for name, enum in sorted(view.all_enums().items()):
        for text, iri in _iris(view, enum).items():
            facts = {"label": text}
            for slot, annotation in enum.permissible_values[text].annotations.items():
                many = slots[slot]["many"]
                facts[slot] = annotation.value.split(", ") if many else annotation.value
            if name == "MemberRole":
                facts |= _role(iri, roles["common"], roles["roles"][text], kind_headings)
            terms.append({"id": iri, "type": _term_class(view, facts), **facts})
    return terms


def _term_class(view: SchemaView, facts: Facts) -> str:
    """The plainest class of terms that has room for these facts."""
    fitting: list[str] = [
        name for name in view.class_children("Term") if set(facts) <= set(view.class_slots(name))
    ]
    return min(fitting, key=lambda name: len(view.class_slots(name)))


def _role(iri: str, common: Facts, own: Facts, kind_headings: list[str]) -> Facts:
    role = {slot: value for slot, value in own.items() if slot not in ("sections", "agreements")}
    for slot in ("required_fields", "forbidden_fields"):
        role[slot] = common[slot] + own.get(slot, [])

    sections = []
    for entry in own["sections"]:
        section = {"heading": entry} if isinstance(entry, str) else dict(entry)
        subheadings = kind_headings if section.pop("with_kind_headings", False) else []
        sections.append(section | {"level": 2})
        sections += [{"heading": heading, "level": 3} for heading in subheadings]
    role["expected_sections"] = [
        {"id": f"urn:evigraph:{_local(iri)}/section-{position}", "type": "ExpectedSection"}
        | section
        | {"position": position}
        for position, section in enumerate(sections, 1)
    ]

    role["agreements"] = []
    for name, other in (common["agreements"] | own.get("agreements", {})).items():
        other_role, _, other_name = other.partition("/")
        role["agreements"].append(
            {
                "id": f"urn:evigraph:{_local(iri)}/agreement-{name}",
                "type": "Agreement",
                "name": name,
                "with_role": other_role,
                "with_name": other_name or name,
            }
        )
    return role


def _local(iri: str) -> str:
    return iri.removeprefix(EG)
