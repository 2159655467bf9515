"""The roles of an analysis's members, from the short form of roles.yaml to facts about terms."""

import yaml

from evigraph_generator import EG, SCHEMA_FOLDER
from evigraph_generator.modules import Schema
from evigraph_generator.tables import Facts


def role_facts(schema: Schema) -> dict[str, Facts]:
    kinds = schema.view.get_enum("RecordKind").permissible_values.values()
    kind_headings = [value.annotations["heading"].value for value in kinds]
    written = yaml.safe_load((SCHEMA_FOLDER / "analysis/roles.yaml").read_bytes())
    return {
        f"{EG}role/{name}": _role(
            f"urn:evigraph:role/{name}", written["common"], own, kind_headings
        )
        for name, own in written["roles"].items()
    }


def _role(scope: str, common: Facts, own: Facts, kind_headings: list[str]) -> Facts:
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
        {"id": f"{scope}/section-{position}", "type": "ExpectedSection"}
        | section
        | {"position": position}
        for position, section in enumerate(sections, 1)
    ]

    role["agreements"] = []
    for name, other in (common["agreements"] | own.get("agreements", {})).items():
        other_role, _, other_name = other.partition("/")
        role["agreements"].append(
            {
                "id": f"{scope}/agreement-{name}",
                "type": "Agreement",
                "name": name,
                "with_role": other_role,
                "with_name": other_name or name,
            }
        )
    return role
