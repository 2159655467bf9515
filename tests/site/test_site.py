"""What `publish` writes, and how it behaves in a browser."""

import gzip
import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pyoxigraph
import pytest
from rdflib import DCTERMS, OWL, VANN, VOID, Graph, URIRef
from rdflib.compare import isomorphic

from evigraph.cli import main
from evigraph_schema import EG, VERSION, defined_iris
from evigraph_shapes import catalogue
from tests.support import (
    CORPUS,
    EXAMPLES,
    NOTEKEEPER,
    SHARED,
    TALLY,
    http_server,
    needs_program,
    needs_shared,
)

pytestmark = pytest.mark.xdist_group("site")

HOSTILE = "<img src=x onerror=window.hit=1><script>window.hit=1</script>\"'"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published") / "a site"
    paths = [EXAMPLES, *([CORPUS, SHARED / "pages"] if SHARED.is_dir() else [])]
    assert main(["publish", *map(str, paths), "-o", str(folder)]) == 0
    return folder


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loaded = [], [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.ids += filter(None, [given.get("id")])
        (self.links if tag == "a" else self.loaded).extend(
            filter(None, map(given.get, ("href", "src")))
        )


parsed = cache(Page)


def test_no_link_is_broken_and_nothing_is_loaded_from_elsewhere(site):
    for path in site.rglob("*.html"):
        page = parsed(path)
        assert len(page.ids) == len(set(page.ids))
        for link in {*page.loaded, *(one for one in page.links if not one.startswith("https://"))}:
            assert not re.match("/|[a-z]+:", link)
            target = urlsplit(urljoin(path.as_uri(), link))
            file = type(path)(unquote(target.path))
            assert file.is_file() and file.is_relative_to(site), link
            assert not target.fragment or target.fragment in parsed(file).ids, link


def test_every_term_and_rule_has_an_anchor(site):
    assert {iri.removeprefix(EG) for iri in defined_iris()} <= set(
        parsed(site / "ontology.html").ids
    )
    assert set(catalogue()) <= set(parsed(site / "rules.html").ids)


def test_the_ontology_is_one_graph_in_three_forms_with_a_full_header(site):
    turtle = Graph().parse(site / "ontology.ttl")
    for name, form in (("ontology.rdf", "xml"), ("ontology.jsonld", "json-ld")):
        assert isomorphic(Graph().parse(site / name, format=form), turtle)
    header = (
        DCTERMS.title,
        DCTERMS.description,
        DCTERMS.license,
        OWL.versionIRI,
        VANN.preferredNamespacePrefix,
    )
    assert all(turtle.value(URIRef(EG), predicate) for predicate in header)
    for name in (
        "ontology.ttl",
        "shapes.ttl",
        "context.jsonld",
        "schema.json",
        "linkml/evigraph.yaml",
    ):
        assert (site / VERSION / name).read_bytes() == (site / name).read_bytes()


def test_the_dump_is_as_described_and_uses_only_defined_terms(site):
    quads = list(
        pyoxigraph.parse(
            gzip.decompress((site / "data.nq.gz").read_bytes()), pyoxigraph.RdfFormat.N_QUADS
        )
    )
    assert int(next(Graph().parse(site / "void.ttl").objects(None, VOID.triples))) == len(quads)
    iris = {
        term.value
        for quad in quads
        for term in quad.triple
        if isinstance(term, pyoxigraph.NamedNode)
    }
    assert {iri for iri in iris if iri.startswith(EG)} <= {EG, *defined_iris()}


@needs_shared
def test_the_authors_disk_is_not_published(site, cli):
    assert "/home/zby" in (CORPUS / "2601-01885v1/runtime.md").read_text()
    files = [path.read_bytes() for path in site.rglob("*.html")]
    files.append(gzip.decompress((site / "data.nq.gz").read_bytes()))
    files.append(cli("convert", CORPUS / "2601-01885v1/runtime.md", "--to", "nanopub").out.encode())
    assert not any(re.search(rb"/home/zby|\.commonplace/worktrees", data) for data in files)
    assert not any(str(SHARED).encode() in data for data in files)


def test_publishing_again_removes_only_its_own_files(cli, tmp_path):
    folder = tmp_path / "site"
    assert cli("publish", NOTEKEEPER, TALLY, "-o", folder).status == 0
    (folder / "analyses/mine.html").write_text("mine")
    edited = next(folder.glob("analyses/tally-*"))
    edited.write_text("edited")
    assert cli("publish", "-o", folder).status == 0
    assert sorted(path.read_text() for path in folder.glob("analyses/*")) == ["edited", "mine"]
    assert not (folder / "data.nq.gz").exists()


def test_a_file_of_somebody_elses_is_not_overwritten(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert cli("publish", "-o", tmp_path).refused("was not written by evigraph")
    assert cli("publish", tmp_path / "nowhere", "-o", tmp_path / "site").refused("does not exist")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]


@needs_program("chromium")
def test_under_a_sub_path_the_matrix_sorts_and_leads_to_records(site, page):
    def serve(request):
        file = site / request.path.removeprefix("/some/where/")
        kind = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}.get(
            file.suffix, "image/svg+xml"
        )
        return 200, {"Content-Type": kind}, file.read_bytes()

    with http_server(serve) as (address, _):
        page.goto(f"{address}/some/where/matrix.html")
        page.get_by_role("button", name="curation operations").click()
        cells = page.locator("tbody td:nth-child(7)")
        ranks = [int(cell.get_attribute("data-rank")) for cell in cells.all()]
        assert ranks == sorted(ranks, reverse=True)
        page.locator("tbody tr", has_text="Notekeeper").locator("td:nth-child(7) a").click()
        page.locator(":target").get_by_role("link", name="MEM-ABS-note-upkeep").click()
        assert "No upkeep of notes" in page.locator(":target").inner_text()


@pytest.mark.slow
@needs_shared
@needs_program("chromium")
@pytest.mark.parametrize("width", [380, 1400])
def test_67_records_are_legible_and_no_page_overflows(width, site, page):
    page.set_viewport_size({"width": width, "height": 800})
    for path in [*site.glob("*.html"), next(site.glob("analyses/recall-*"))]:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    labels = page.locator(".picture text.id")
    assert labels.count() == 67
    assert "…" not in "".join(labels.all_text_contents())
    assert (
        min(labels.evaluate_all("all => all.map(one => one.getBoundingClientRect().height)")) >= 11
    )


@needs_program("chromium")
def test_a_reports_markup_and_links_stay_text(notekeeper, cli, tmp_path, page):
    notekeeper.rewrite(
        lambda text: text.replace("https://example.org/notekeeper", "javascript:window.hit=1")
    )
    notekeeper.rewrite(
        lambda text: re.sub(
            r"(?m)^(Label: |> |- No model|\| No model|# Note)(?!-)", rf"\1{HOSTILE} ", text
        )
    )
    notekeeper.rewrite(
        lambda text: re.sub(
            r"(?m)^( *(?:system|note|- scope|- value|assessment): ).*",
            r"\1<img src=x onerror=window.hit=1>",
            text,
        )
    )
    notekeeper.replace("runtime.md", "status: wired", 'status: x" onmouseover="window.hit=1')
    notekeeper.replace("runtime.md", "Evidence: SRC-1", "[click](javascript:window.hit=1) SRC-1")
    assert cli("publish", notekeeper, "-o", tmp_path / "site").status == 0
    for name in ("index.html", "matrix.html", *tmp_path.glob("site/analyses/*")):
        page.goto((tmp_path / "site" / name).as_uri())
        assert "<img src=x" in page.inner_text("main")
        assert page.locator("img, main script, [onmouseover], [href^='javascript']").count() == 0
        assert page.evaluate("window.hit") is None
