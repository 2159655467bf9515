"""Generates the files that derive from the schema and the rules. Not part of the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCHEMA_FOLDER = ROOT / "schema/evigraph_schema"
SCHEMA = SCHEMA_FOLDER / "linkml/evigraph.yaml"
EG = "https://w3id.org/evigraph/"

# Every class descends from it, so saying so of each node would tell nobody anything.
ROOT_CLASS = "Node"
