"""Reads a target with the converter for its kind."""

from pathlib import Path

from evigraph_converters.analysis.sets import read_member_alone, read_set, read_standalone
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target, discover
from evigraph_converters.errors import RequestError


def read(target: Target, *, only_what_is_named: bool = False) -> list[Bundle]:
    """Single members are read with their whole set, unless `only_what_is_named`."""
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

            return [read_prose(target.path)]
        from evigraph_converters.structured import read_data

        return read_data(target.path)
    except OSError as error:
        raise RequestError(f"cannot read {error.filename}: {error.strerror}") from error


def read_one(path: Path) -> Bundle:
    """The one analysis or report at a path."""
    found = discover([path])
    if found.failures:
        raise RequestError(found.failures[0])
    bundles = [one for target in found.targets[:2] for one in read(target, only_what_is_named=True)]
    if len(bundles) != 1:
        raise RequestError(f"{path} holds more than one analysis or report; name just one")
    return bundles[0]
