"""Runs a query in a process of its own, since Oxigraph cannot be told to stop."""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

from evigraph.graph.query.answers import Answer, Graph, normalised
from evigraph.graph.query.child import REFUSED, UNREADABLE
from evigraph.graph.query.text import Query
from evigraph_converters.credentials import without_credentials
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import flatten

CHILD = Path(__file__).with_name("child.py")


class QueryLimitError(RequestError):
    """The query was sound, but took too long or answered too much."""


class DatabaseError(RequestError):
    """The database could not be read, whatever the query."""


def ask_in_process(database: Path, query: Query, seconds: float) -> Answer:
    job = asdict(query) | {
        "database": str(database),
        "seconds": seconds,
        "names_dataset": query.names_dataset,
    }
    try:
        done = subprocess.run(
            [sys.executable, "-P", CHILD],
            input=json.dumps(job).encode(),
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired as error:
        raise QueryLimitError(f"the query took longer than its limit of {seconds:g} s") from error
    complaint = flatten(without_credentials(done.stderr.decode(errors="replace")))[:400]
    if done.returncode == REFUSED:
        raise RequestError(complaint)
    if done.returncode == UNREADABLE:
        raise DatabaseError(complaint)
    if done.returncode:
        raise QueryLimitError(
            "the query was stopped, as it needs too much memory or answers too much"
        )
    return Graph(done.stdout.decode()) if query.gives_graph else normalised(json.loads(done.stdout))
