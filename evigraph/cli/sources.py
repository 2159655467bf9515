"""`evigraph sources fetch`"""

import os
from argparse import Namespace
from pathlib import Path

from evigraph.cli.terminal import tell
from evigraph.output import inert
from evigraph.settings import find_settings
from evigraph.sources import Wanted, pins_of
from evigraph.sources.fetch import fetch, is_fetched
from evigraph_converters.analysis.anchors import repository_of
from evigraph_converters.discovery import discover
from evigraph_converters.errors import RequestError
from evigraph_converters.reading import read


def run(options: Namespace) -> int:
    found = discover(options.paths)
    failures = found.failures
    pinned: dict[str, Wanted] = {}
    for target in found.targets:
        try:
            pinned |= {one.pin: one for bundle in read(target) for one, _ in pins_of(bundle)}
        except RequestError as error:
            failures.append(str(error))
    places = _places(options.places, {wanted.repository for wanted in pinned.values()})
    for wanted in pinned.values():
        try:
            _fetch(wanted, places)
        except RequestError as error:
            failures.append(str(error))
    if not failures and not any(wanted.kind == "git" for wanted in pinned.values()):
        failures.append("there is nothing to fetch: no analysis among the paths pins a commit")
    if failures:
        raise RequestError("\n".join(failures))
    return 0


def _fetch(wanted: Wanted, places: dict[str, str]) -> None:
    if wanted.kind != "git":
        tell(f"{wanted.repository} is a capture, which cannot be fetched; name it with --source")
    elif is_fetched(wanted):
        print(inert(f"already there  {wanted.repository} {wanted.pin}"))
    else:
        fetch(wanted, places)
        print(inert(f"fetched        {wanted.repository} {wanted.pin}"), flush=True)


def _places(written: list[str], identities: set[str]) -> dict[str, str]:
    settings = find_settings()
    places = {
        repository_of(identity): _address(place, settings.folder)
        for identity, place in settings.fetch_from.items()
    }
    for pair in written:
        identity, _, place = pair.partition("=")
        if not place or repository_of(identity) not in identities:
            raise RequestError(
                f"--from {identity}: give IDENTITY=PLACE for a source that is pinned"
            )
        places[repository_of(identity)] = _address(place, Path())
    return places


def _address(place: str, folder: Path) -> str:
    return (folder / place).resolve().as_uri() if os.path.lexists(folder / place) else place
