"""Input that is already data: instances of the schema in YAML or JSON, and RDF."""

from pathlib import Path

from evigraph_converters import limits
from evigraph_converters.bundle import Bundle
from evigraph_converters.data.rdf import FORMATS, read_rdf
from evigraph_converters.data.trees import read_tree
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import Document, ReadError, read_text
from evigraph_converters.text.yaml_tree import parse_json, parse_yaml


def read_data(path: Path) -> list[Bundle]:
    document = Document(path, read_text(path, limits.DATA_FILE_BYTES))
    suffix = path.suffix.lower()
    try:
        if suffix in FORMATS:
            return read_rdf(document, suffix)
        if suffix == ".json" and document.text.lstrip().startswith("["):
            return read_rdf(document, ".jsonld")
        tree, repeated = (parse_json if suffix == ".json" else parse_yaml)(document.text)
        if repeated:
            raise ReadError(
                "yaml", f"the key `{repeated[0].data}` is repeated", repeated[0].extent[0]
            )
        if "@context" in tree.data and suffix == ".json":
            return read_rdf(document, ".jsonld")
        return read_tree(document, tree)
    except ReadError as fault:
        line, column, _, _ = document.span(fault.offset, fault.offset)
        raise RequestError(f"cannot read {path}:{line}:{column}: {fault}") from fault
