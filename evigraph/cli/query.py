"""`evigraph query`"""

import os
import re
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from evigraph.cli.stores import store_to_read
from evigraph.graph.query.answers import Answer, Graph, as_csv, as_json, as_rdf, as_table
from evigraph.graph.query.named import library
from evigraph.graph.query.text import Query, parameter, users_query
from evigraph.output import inert_rdf
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import suggestion
from evigraph_converters.text.document import read_text


def run(options: Namespace) -> int:
    if options.query is None:
        _list_library()
        return 0
    given = dict(map(_pair, options.param))
    named = library().get(options.query)
    # A fault in the query should show before any report is read.
    query = None if named else _users(options.query, given, options.format)
    with store_to_read(options) as store:

        def ask(query: Query) -> Answer:
            return store.ask(query, options.timeout)

        answer = ask(query or library()[options.query].prepared(given, ask))
        sys.stdout.write(_written(answer, options.format))
    return 0


def _list_library() -> None:
    width = max(map(len, library()))
    for query in library().values():
        print(f"{query.name:{width}}  {query.summary}")
        for one in query.parameters:
            default = f" (default: {one.default})" if one.default else ""
            print(f"{'':{width}}    --param {one.name}=…  {one.description}{default}")


def _pair(written: str) -> tuple[str, str]:
    name, sign, value = written.partition("=")
    if not sign:
        raise RequestError(f"--param needs NAME=VALUE, and `{written}` has no value")
    return name.lstrip("?$"), value


def _users(written: str, given: dict[str, str], form: str | None) -> Query:
    if os.path.lexists(written):
        written = read_text(Path(written))
    elif not re.search(r"[{<*?]", written):
        hint = suggestion(written, library())
        raise RequestError(f"there is no named query and no file `{written}`{hint}")
    query = users_query(written, {name: parameter(value) for name, value in given.items()})
    if query.gives_graph and form in ("csv", "json"):
        raise RequestError(f"a {query.form} query answers in Turtle, and not as {form}")
    return query


def _written(answer: Answer, form: str | None) -> str:
    if isinstance(answer, Graph):
        return inert_rdf(as_rdf(answer))
    if form in ("csv", "json"):
        return as_csv(answer) if form == "csv" else as_json(answer)
    return as_table(answer, shutil.get_terminal_size().columns if sys.stdout.isatty() else None)
