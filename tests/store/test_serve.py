"""The endpoint, with a stock client, and its page, in a browser."""

import re
import subprocess

import httpx
import pytest
from SPARQLWrapper import GET, JSON, POST, POSTDIRECTLY, XML, SPARQLWrapper

from tests.support import COMMAND, NOTEKEEPER, Copy, needs_program

pytestmark = pytest.mark.xdist_group("server")

MARKUP = "<img src=x onerror=alert(1)>"
CLAIMS = "SELECT ?id WHERE { ?r a eg:Claim ; eg:record_id ?id }"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    copy = Copy(NOTEKEEPER, tmp_path_factory.mktemp("served") / "set")
    copy.replace("runtime.md", "Label: No approval of notes", f"Label: `{MARKUP}`")
    command = [*COMMAND, "serve", copy, "--port", "0", "--timeout", "4"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
        server.terminate()
        server.communicate()
    assert server.returncode == 0


@pytest.mark.parametrize("method", [GET, POST, POSTDIRECTLY])
def test_a_stock_client_gets_answers(method, address):
    client = SPARQLWrapper(address + "sparql", returnFormat=JSON)
    client.setMethod(GET if method == GET else POST)
    client.setRequestMethod(method)
    client.setQuery(CLAIMS)
    assert client.queryAndConvert()["results"]["bindings"] == [
        {"id": {"type": "literal", "value": "RT-CLM-never-forgets"}}
    ]
    client.setReturnFormat(XML)
    assert "RT-CLM-never-forgets" in client.queryAndConvert().toxml()
    client.setQuery("CONSTRUCT WHERE { ?a eg:part_of ?b }")
    assert len(client.queryAndConvert()) == 3


def test_the_protocol_may_choose_the_graphs(address):
    options = {"query": CLAIMS, "default-graph-uri": "https://w3id.org/evigraph/"}
    assert httpx.get(address + "sparql", params=options).json()["results"]["bindings"] == []


@pytest.mark.parametrize(
    ("request_options", "status"),
    [
        ({"data": {"query": CLAIMS}, "headers": {"Host": "evil.example"}}, 400),
        ({"data": {"query": CLAIMS}, "headers": {"Origin": "https://evil.example"}}, 403),
        ({"data": {"update": "CLEAR ALL"}}, 403),
        ({"content": "CLEAR ALL", "headers": {"Content-Type": "application/sparql-update"}}, 403),
        ({"data": {"query": "CLEAR ALL"}}, 400),
        ({"data": {"query": "ASK { ?s eg:nope ?o }"}}, 400),
        ({"data": {"query": CLAIMS, "default-graph-uri": "not an IRI"}}, 400),
        ({"data": {"query": "#" * 200_000}}, 413),
        ({"data": {"query": CLAIMS}, "headers": {"Accept": "image/png"}}, 406),
        ({"data": {"query": "SELECT * { ?a ?b ?c . ?d ?e ?f }"}}, 503),
        ({"data": {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"}}, 503),
    ],
)
def test_what_it_refuses(request_options, status, address):
    assert httpx.post(address + "sparql", **request_options, timeout=60).status_code == status


@needs_program("chromium")
def test_the_page_runs_named_queries_and_downloads(address, page):
    page.goto(address)
    page.get_by_role("cell", name="code-grounded").wait_for()

    page.get_by_role("button", name="absences").click()
    page.get_by_role("cell", name=MARKUP).wait_for()
    assert page.locator("img").count() == 0
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert download.value.path().read_text().startswith("system,record,label")

    page.get_by_role("button", name="quotations").click()
    page.get_by_label("record", exact=True).fill("MEM-RTE-note-recall")
    page.get_by_role("button", name="Run").click()
    page.get_by_role("cell", name="return matching").wait_for()

    page.locator("textarea").fill("ASK { ?s eg:partof ?o }")
    page.keyboard.press("Control+Enter")
    page.get_by_text("did you mean `eg:part_of`").wait_for()
