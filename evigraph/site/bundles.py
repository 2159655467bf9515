"""The page of one bundle, and its share of the data dump."""

import gzip
import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from evigraph.checking.judge import Judge, Outcome
from evigraph.common.facts import Facts
from evigraph.common.words import words
from evigraph.diagnostics.coverage import gap_named
from evigraph.graph.dossier import details
from evigraph.graph.export import asserted_turtle, derived_turtle, quads
from evigraph.graph.names import graph_names
from evigraph.profiles import all_rules, blaming, profile_of
from evigraph.profiles.interface import Profile, Target
from evigraph.reading.targets import read
from evigraph.site import render
from evigraph.site.picture import cards
from evigraph.sources import Wanted
from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError
from evigraph_converters.identities import GITHUB, WEB_ADDRESS
from evigraph_schema import Node

FIT_FRAGMENT = re.compile(r"[A-Z][A-Za-z0-9]*(?:-[A-Za-z0-9]+)+")
"""The page's own anchors are in lower case, so this cannot be one of them."""


@dataclass
class Published:
    iri: str
    where: str
    slug: str
    name: str
    facts: dict[str, str]
    counts: dict[str, int]
    is_complete: bool
    profile: str
    overview: Any
    triples: int = 0
    html: str = ""
    dump: bytes = b""
    wanted: list[Wanted] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


@dataclass
class Publisher:
    judge: Judge

    def publish(self, target: Target) -> list[Published] | str:
        """What a target gives the site, or why it cannot be read."""
        try:
            published = []
            for bundle in read(target, only_what_is_named=True):
                with blaming(profile_of(bundle), bundle.where):
                    published.append(self._publish(bundle))
            return published
        except RequestError as error:
            return str(error)

    def _publish(self, bundle: Bundle) -> Published:
        outcome = self.judge.prepare_for_readers(bundle)
        facts, root, profile = Facts(bundle), bundle.root, profile_of(bundle)
        presenting = profile.presenting()
        name = root.get("subject_name", "report")
        stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "report"
        severities = [one.severity for one in outcome.diagnostics]
        published = Published(
            iri=root["id"],
            where=bundle.where,
            slug=f"{stem}-{hashlib.sha256(root['id'].encode()).hexdigest()[:8]}",
            name=name,
            facts={
                title: facts.name(found[0])
                for title, path in presenting.header.items()
                if (found := facts.follow(path, {".": [root]}))
            },
            counts=outcome.checked
            | Counter(errors=severities.count("error"), warnings=severities.count("warning")),
            is_complete=not outcome.unjudged,
            profile=profile.name,
            overview=presenting.overview_facts(facts),
            wanted=list(outcome.wanted),
            unread=bundle.unread_parts(),
        )
        page = _page(facts, outcome, profile) | presenting.page_facts(facts)
        published.html = render("bundle.html", top="../", one=published, **page)
        lines = [
            f"{quad} .\n"
            for graph, text in (
                (root["id"], asserted_turtle),
                (graph_names(root["id"]).derived, derived_turtle),
            )
            for quad in quads(graph, text(bundle))
        ]
        published.triples = len(lines)
        published.dump = gzip.compress("".join(lines).encode(), compresslevel=6, mtime=0)
        return published


def _page(facts: Facts, outcome: Outcome, profile: Profile) -> dict[str, Any]:
    bundle, presenting = facts.bundle, profile.presenting()
    records = bundle.instances("Record")
    frozen = next(iter(bundle.instances("FrozenSource")), Node())
    unchecked: dict[str, list[str]] = {}
    for (rule, gap), _ in sorted(outcome.unjudged.items()):
        unchecked.setdefault(gap_named(gap).reason, []).append(rule)
    summaries = facts.follow(presenting.summary, {".": [bundle.root]})
    return {
        "at": lambda node, path: [
            one for one in facts.follow(path, {".": [node]}) if type(one) is Node
        ],
        "name": facts.name,
        "words": words,
        "file_link": lambda node: _file_link(frozen, node),
        "anchors": _anchors(records),
        "rules": all_rules(),
        "file_name": lambda path: Path(path).name,
        "summary": summaries[0] if summaries else None,
        "identity": frozen.get("identity"),
        "is_address": bool(WEB_ADDRESS.fullmatch(frozen.get("identity", ""))),
        "problems": [one for one in outcome.diagnostics if one.severity != "info"],
        "unchecked": unchecked,
        "bounds": [*bundle.instances("Limit"), *bundle.instances("Conflict")],
        "cards": cards(records, profile),
        "records": records,
        "details": lambda record: details(facts, record),
        "overviews": presenting.overviews,
        "contents": {},
        "has_limits": False,
        "states_limits": presenting.states_limits,
    }


def _anchors(records: list[Node]) -> dict[str, str]:
    """A record's ID is its fragment, unless it is repeated or, in structured input, any text."""
    anchors: dict[str, str] = {}
    for number, record in enumerate(records, 1):
        name = record.get("record_id", "")
        is_fit = FIT_FRAGMENT.fullmatch(name) and name not in anchors
        anchors[name if is_fit else f"record-{number}"] = record["id"]
    return {iri: anchor for anchor, iri in anchors.items()}


def _file_link(frozen: Node, node: Node) -> str | None:
    """The address of a cited file, built from the pin. No address is taken from a report's text."""
    repository, commit = frozen.get("repository", ""), frozen.get("revision", "")
    path = node.get("source_path", "")
    is_pinned = repository.startswith(GITHUB) and WEB_ADDRESS.fullmatch(f"{repository}/{commit}")
    is_file = node.get("path_found", node["type"] == "Quotation" or "plainly_cited" in node)
    if (
        not (is_pinned and is_file and path)
        or ".." in path
        or node.get("repository", repository) != repository
    ):
        return None
    lines = node.get("found_at_line", ())
    return f"{repository}/blob/{commit}/{quote(path)}" + (f"#L{lines[0]}" if lines else "")
