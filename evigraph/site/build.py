"""Builds the whole site in a scratch folder."""

import gzip
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from evigraph.checking import Request, appoint_judge
from evigraph.export import VOCABULARY_GRAPH, quads, vocabulary_graph
from evigraph.settings import find_settings
from evigraph.site import FOLDER, render, vocabulary
from evigraph.site.analyses import Published, Publisher
from evigraph.site.picture import STRENGTH
from evigraph.workers import in_parallel
from evigraph_converters.intake import Intake
from evigraph_schema import EG, OUTSIDE_PREFIXES, VERSION, VOCABULARIES

DUMP = "data.nq.gz"
Progress = Callable[[int, int], None]


def build(
    site: Path, intake: Intake, sources: Sequence[str], base_url: str, progress: Progress
) -> None:
    shutil.copytree(FOLDER / "static", site, dirs_exist_ok=True)
    analyses, triples = _publish_analyses(site, intake, sources, progress)
    analyses.sort(key=lambda one: (one.name.lower(), one.slug))
    downloads = dict(vocabulary.downloads())
    shared = {"top": "", "has_analyses": bool(analyses)}
    pages = dict(vocabulary.pages(base_url, **shared))
    modules = sorted(name for name in downloads if name.startswith("linkml/"))
    pages["index.html"] = render("index.html", analyses=analyses, modules=modules, **shared)
    if analyses:
        compared = [one for one in analyses if one.cells]
        axes = list(VOCABULARIES["Axis"].iris)
        pages["matrix.html"] = render(
            "matrix.html", analyses=compared, axes=axes, strength=STRENGTH, **shared
        )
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
            if (twin := analyses.setdefault(one.iri, one)) is not one:
                intake.failures.append(f"{twin.where} and {one.where} are one run")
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
