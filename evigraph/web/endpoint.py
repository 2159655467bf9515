"""The SPARQL 1.1 Protocol over a store, for queries only."""

import asyncio
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from urllib.parse import parse_qs

from pyoxigraph import QueryResultsFormat, RdfFormat, parse_query_results
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from evigraph.graph.query.answers import Answer, Graph, as_csv, as_json, as_rdf
from evigraph.graph.query.named import library
from evigraph.graph.query.process import QueryLimitError
from evigraph.graph.query.text import LONGEST_QUERY, Query, parameter, users_query
from evigraph.graph.store import Store
from evigraph_converters.errors import RequestError

MOST_ANSWER_BYTES = 32 * 2**20
QUERIES_AT_ONCE = 4
JSON, CSV = "application/sparql-results+json", "text/csv"
CONVERTED = {
    "application/sparql-results+xml": QueryResultsFormat.XML,
    "text/tab-separated-values": QueryResultsFormat.TSV,
}
TABLE_TYPES = [JSON, "application/json", CSV, *CONVERTED]
GRAPH_TYPES = {
    "text/turtle": RdfFormat.TURTLE,
    "application/n-triples": RdfFormat.N_TRIPLES,
    "application/rdf+xml": RdfFormat.RDF_XML,
    "application/ld+json": RdfFormat.JSON_LD,
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
Fields = dict[str, list[str]]


def application(store: Store, seconds: float) -> Starlette:
    return Starlette(
        routes=[
            Route("/sparql", _Endpoint(store, seconds).respond, methods=["GET", "POST"]),
            Route("/queries", lambda _: JSONResponse([asdict(one) for one in library().values()])),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
        ],
        middleware=[
            # A web page could otherwise point a name of its own at loopback, and read the answers.
            Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"]),
            Middleware(BaseHTTPMiddleware, dispatch=_keep_other_sites_out),
        ],
    )


async def _keep_other_sites_out(request: Request, proceed: RequestResponseEndpoint) -> Response:
    own = f"http://{request.headers['host']}"
    is_foreign = request.headers.get("origin", own) != own
    if request.url.path == "/sparql" and (
        is_foreign or request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    ):
        return PlainTextResponse("other sites may not query this endpoint", 403)
    response = await proceed(request)
    response.headers.update(HEADERS)
    return response


@dataclass
class _Endpoint:
    store: Store
    seconds: float
    _turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(QUERIES_AT_ONCE))

    async def respond(self, request: Request) -> Response:
        fields = await _fields(request)
        try:
            async with self._turns:
                return await run_in_threadpool(self._answer, fields, request.headers.get("accept"))
        except RequestError as error:
            return PlainTextResponse(str(error), 503 if isinstance(error, QueryLimitError) else 400)

    def _ask(self, query: Query) -> Answer:
        return self.store.ask(replace(query, most_bytes=MOST_ANSWER_BYTES), self.seconds)

    def _answer(self, fields: Fields, accept: str | None) -> Response:
        text = fields["query"][0]
        given = {name[1:]: values[0] for name, values in fields.items() if name.startswith("$")}
        if named := next((one for one in library().values() if one.text == text), None):
            query = named.prepared(given, self._ask)
        else:
            query = users_query(text, {name: parameter(value) for name, value in given.items()})
        media_type = _negotiate(accept, list(GRAPH_TYPES) if query.gives_graph else TABLE_TYPES)
        answer = self._ask(
            replace(
                query,
                default_graphs=tuple(fields.get("default-graph-uri", ())),
                named_graphs=tuple(fields.get("named-graph-uri", ())),
            )
        )
        return Response(
            _written(answer, media_type), media_type=media_type, headers={"Vary": "Accept"}
        )


async def _fields(request: Request) -> Fields:
    body = b""
    async for chunk in request.stream():
        body += chunk
        # Percent-encoding can triple a query.
        if len(body) > 3 * LONGEST_QUERY:
            raise HTTPException(413, "the request is too large")
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    fields = parse_qs(request.url.query)
    if request.method == "POST":
        if kind == "application/sparql-query":
            fields["query"] = [body.decode(errors="replace")]
        elif kind == "application/x-www-form-urlencoded":
            fields |= parse_qs(body.decode(errors="replace"))
        elif kind != "application/sparql-update":
            raise HTTPException(415, "send a form, or a body of the type application/sparql-query")
    if "update" in fields or kind == "application/sparql-update":
        raise HTTPException(403, "this endpoint is read-only")
    if len(fields.get("query", ())) != 1:
        raise HTTPException(400, "give exactly one query")
    return fields


def _negotiate(accept: str | None, offered: list[str]) -> str:
    wishes = []
    for wish in (accept or "*/*").split(","):
        name, _, rest = wish.lower().partition(";")
        written = rest.partition("q=")[2].partition(";")[0].strip()
        wishes.append(
            (float(written) if written.replace(".", "", 1).isdecimal() else 1.0, name.strip())
        )
    for weight, name in sorted(wishes, key=lambda wish: -wish[0]):
        fitting = [one for one in offered if name in (one, "*/*", one.split("/")[0] + "/*")]
        if fitting and weight:
            return fitting[0]
    raise HTTPException(406, f"this query can be answered as {', '.join(offered)}")


def _written(answer: Answer, media_type: str) -> str | bytes | None:
    if isinstance(answer, Graph):
        return as_rdf(answer, GRAPH_TYPES[media_type])
    if media_type in CONVERTED:
        parsed = parse_query_results(as_json(answer), QueryResultsFormat.JSON)
        return parsed.serialize(format=CONVERTED[media_type])
    return as_csv(answer) if media_type == CSV else as_json(answer)
