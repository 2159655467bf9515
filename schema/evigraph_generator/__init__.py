"""Turns LinkML modules into what evigraph reads at run time. It needs the extra `generator`."""

from pathlib import Path

SCHEMA_FOLDER = Path(__file__).resolve().parent.parent / "evigraph_schema"
EG = "https://w3id.org/evigraph/"
SHARED_MODULES = ("core", "text", "check")
"""The folders of the schema that belong to no profile."""


class SchemaError(Exception):
    """A module asks for something that evigraph cannot do. The message says what."""
