"""Builds the whole site in a scratch folder."""

import gzip
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from evigraph.checking.run import Request, appoint_judge
from evigraph.common.settings import find_settings
from evigraph.common.workers import in_parallel
from evigraph.graph.export import quads, vocabulary_graph
from evigraph.graph.names import VOCABULARY_GRAPH
from evigraph.profiles import blaming, profiles
from evigraph.reading.intake import Intake
from evigraph.site import FOLDER, render, vocabulary
from evigraph.site.bundles import Published, Publisher
from evigraph_schema import EG, OUTSIDE_PREFIXES, VERSION

DUMP = "data.nq.gz"
Progress = Callable[[int, int], None]


def build(
    site: Path, intake: Intake, sources: Sequence[str], base_url: str, progress: Progress
) -> None:
    shutil.copytree(FOLDER / "static", site, dirs_exist_ok=True)
    analyses, triples = _publish_analyses(site, intake, sources, progress)
    analyses.sort(key=lambda one: (one.name.lower(), one.slug))
    met = [one for one in profiles() if any(each.profile == one.name for each in analyses)]
    downloads = dict(vocabulary.downloads(met))
    overviews = {page: title for one in met for page, title in one.presenting().overviews.items()}
    shared = {"top": "", "has_analyses": bool(analyses), "overviews": overviews}
    pages = dict(vocabulary.pages(base_url, **shared))
    pages["index.html"] = render(
        "index.html",
        analyses=analyses,
        columns=list(dict.fromkeys(title for one in met for title in one.presenting().columns)),
        modules=sorted(name for name in downloads if name.startswith("linkml/")),
        plugin_files=sorted(name for name in downloads if name.startswith("plugins/")),
        **shared,
    )
    for profile in met:
        own = [one for one in analyses if one.profile == profile.name]
        for page in profile.presenting().overviews:
            with blaming(profile, page):
                pages[page] = render(f"{profile.name}/{page}", analyses=own, **shared)
    if analyses:
        pages["void.ttl"] = _description(len(analyses), triples)
    for name, data in (downloads | {name: text.encode() for name, text in pages.items()}).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def _publish_analyses(
    site: Path, intake: Intake, sources: Sequence[str], progress: Progress
) -> tuple[list[Published], int]:
    judge = appoint_judge(Request(intake.paths, sources), find_settings())
    targets, analyses = intake.targets, dict[str, Published]()
    progress(0, len(targets))
    for done, product in enumerate(in_parallel(Publisher(judge).publish, targets)):
        progress(done + 1, len(targets))
        if isinstance(product, str):
            intake.note_failure(targets[done], product)
            continue
        for one in product:
            if not intake.admit(one.iri, one.where):
                continue
            analyses[one.iri] = one
            intake.unread += one.unread
            (site / "analyses").mkdir(exist_ok=True)
            (site / f"analyses/{one.slug}.html").write_bytes(one.html.encode())
            # Gzip members may simply follow each other.
            with (site / DUMP).open("ab") as dump:
                dump.write(one.dump)
            one.html, one.dump = "", b""
    wanted = [source for one in analyses.values() for source in one.wanted]
    intake.require_enough(is_empty=not analyses, unmatched=lambda: judge.sources.unmatched(wanted))
    if not analyses:
        return [], 0
    terms = [f"{quad} .\n" for quad in quads(VOCABULARY_GRAPH, vocabulary_graph())]
    with (site / DUMP).open("ab") as dump:
        dump.write(gzip.compress("".join(terms).encode(), mtime=0))
    return list(analyses.values()), len(terms) + sum(one.triples for one in analyses.values())


def _description(count: int, triples: int) -> str:
    """Its IRIs are relative, so that it holds wherever the site is put."""
    prefixes = "".join(
        f"@prefix {one}: <{OUTSIDE_PREFIXES[one]}> .\n" for one in ("dcat", "dcterms", "void")
    )
    return f"""{prefixes}
<#dataset> a void:Dataset, dcat:Dataset ;
    dcterms:title "Evidence-backed reports as RDF" ;
    dcterms:description "{count} analyses or reports, each in a named graph." ;
    dcterms:conformsTo <{EG}{VERSION}/> ;
    void:vocabulary <{EG}> ;
    void:uriSpace "urn:evigraph:" ;
    void:triples {triples} ;
    void:dataDump <{DUMP}> ;
    dcat:landingPage <index.html> ;
    dcat:distribution <#dump> .

<#dump> a dcat:Distribution ;
    dcat:downloadURL <{DUMP}> ;
    dcat:mediaType <https://www.iana.org/assignments/media-types/application/n-quads> ;
    dcat:compressFormat <https://www.iana.org/assignments/media-types/application/gzip> .
"""
