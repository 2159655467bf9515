"""The Python interface. It does what the command line does."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from evigraph.common.results import Result
from evigraph.engines import EngineName
from evigraph_converters.errors import RequestError

if TYPE_CHECKING:
    import rdflib

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def check(
    *paths: Paths,
    sources: Paths = (),
    at: str | None = None,
    with_set: PathLike | None = None,
    select: str | Iterable[str] = (),
    ignore: str | Iterable[str] = (),
    shapes: Paths = (),
    baseline: PathLike | None = None,
    engine: EngineName | None = None,
    info: bool = False,
    config: PathLike | None = None,
    cache: bool = True,
    fix: bool = False,
    unsafe_fixes: bool = False,
    diff: bool = False,
) -> Result:
    """Check sets, folder trees or single files. With no path, check the working folder.

    The keywords are the options of `evigraph check`. Where that would end in status 2, this raises
    RequestError, after trying every path.
    """
    from evigraph.checking.run import Request, run_check

    if at is not None and not at.strip():
        raise RequestError("a revision may not be empty")
    _warn_of_broken_plugins()
    request = Request(
        paths=_paths(paths or ["."]),
        sources=_texts(sources),
        at=at,
        with_set=_optional(with_set),
        select=_texts(select),
        ignore=_texts(ignore),
        shapes=[Path(text) for text in _texts(shapes)],
        baseline=_optional(baseline),
        engine=engine,
        info=info,
        config=_optional(config),
        cache=cache,
        fix=fix,
        unsafe_fixes=unsafe_fixes,
        diff=diff,
    )
    result = run_check(request)
    if result.failures:
        raise RequestError.of(result.failures)
    return result


def load(*paths: Paths, infer: bool = False, sources: Paths = ()) -> "rdflib.Dataset":
    """Read reports into a dataset with a named graph for each analysis.

    With `infer`, derived triples and the vocabulary's facts are added in graphs of their own. The
    default graph is the union of all.
    """
    import rdflib

    from evigraph.graph.export import export, read_bundles

    _warn_of_broken_plugins()
    dataset = rdflib.Dataset(default_union=True)
    bundles = read_bundles(_paths(paths), _texts(sources))
    dataset.parse(data="".join(export(bundles, "nquads", infer=infer)), format="nquads")
    return dataset


def _warn_of_broken_plugins() -> None:
    from evigraph.profiles import installed

    for fault in installed().faults:
        warnings.warn(fault, RuntimeWarning, stacklevel=3)


def _texts(given: Paths) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]


def _paths(given: Iterable[Paths]) -> list[Path]:
    texts = [text for one in given for text in _texts(one)]
    if not texts or not all(texts):
        raise RequestError("a path is needed, and may not be empty")
    return [Path(text) for text in texts]


def _optional(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path)
