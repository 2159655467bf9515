"""Reads a target with the converter for its kind."""

from pathlib import Path

from evigraph_converters.analysis.sets import read_member_alone, read_set, read_standalone
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target, discover
from evigraph_converters.errors import RequestError
from evigraph_converters.privacy import note_credentials


def read(target: Target, *, only_what_is_named: bool = False) -> list[Bundle]:
    """Single members are read with their whole set, unless `only_what_is_named`."""
    bundles = _convert(target, only_what_is_named=only_what_is_named)
    for bundle in bundles:
        note_credentials(bundle)
        if any(as_text(name) != name for name in _names_on_disk(bundle)):
            bundle.rewrite(lambda node, slot, text: as_text(text))
    return bundles


def _names_on_disk(bundle: Bundle) -> list[str]:
    files = [document.path.name for document in bundle.documents.values()]
    return [*files, bundle.root.get("folder_name", "")]


def as_text(name: str) -> str:
    """A name on disk need not be UTF-8, but all that goes into a graph has to be."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def _convert(target: Target, *, only_what_is_named: bool) -> list[Bundle]:
    try:
        if target.only and only_what_is_named:
            return [read_member_alone(target.path, name) for name in sorted(target.only)]
        if target.kind == "set":
            return [read_set(target.path, target.only, target.guest)]
        if target.kind == "report":
            return [read_standalone(target.path)]
        # The rarer converters are imported late, since start-up is most of a small check.
        if target.kind == "prose":
            from evigraph_converters.prose import read_prose

            if as_text(target.path.name) != target.path.name:
                raise RequestError(f"a draft cannot cite {target.path}, whose name is not UTF-8")
            return [read_prose(target.path)]
        from evigraph_converters.structured import read_data

        return read_data(target.path)
    except OSError as error:
        raise RequestError(f"cannot read {error.filename}: {error.strerror}") from error


def read_one(path: Path) -> Bundle:
    """The one analysis or report at a path."""
    found = discover([path])
    if failures := found.failures or found.unread_lines():
        raise RequestError.of(failures[:1])
    bundles = [one for target in found.targets[:2] for one in read(target, only_what_is_named=True)]
    if len(bundles) != 1:
        raise RequestError(f"{path} holds more than one analysis or report; name just one")
    return bundles[0]
