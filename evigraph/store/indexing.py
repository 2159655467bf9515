"""Brings a store up to date with the reports under some paths."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from evigraph import fingerprints
from evigraph.checking import Request, appoint_judge
from evigraph.export import (
    VOCABULARY_GRAPH,
    asserted_turtle,
    derived_graph,
    derived_turtle,
    vocabulary_graph,
)
from evigraph.judge import Judge, Outcome
from evigraph.query.text import own_query
from evigraph.settings import find_settings
from evigraph.sources import Wanted
from evigraph.store import Graphs, Store, Writer
from evigraph.workers import in_parallel
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target, discover
from evigraph_converters.errors import RequestError
from evigraph_converters.reading import read
from evigraph_converters.triples import turtle, walk
from evigraph_schema import Node

ENTRIES = own_query("""SELECT ?bundle ?place ?digest ?outside WHERE { GRAPH ?g {
    ?result eg:checked_bundle ?bundle ; eg:indexed_from ?place ; eg:input_digest ?digest ;
        eg:outside_facts ?outside } }""").text


@dataclass
class Summary:
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    dropped: int = 0
    failures: list[str] = field(default_factory=list)


@dataclass
class _Read:
    """One target as graphs, by bundle."""

    bundles: dict[str, Graphs] = field(default_factory=dict)
    wanted: list[Wanted] = field(default_factory=list)
    failure: str | None = None


def graph_names(bundle_iri: str) -> list[str]:
    return [bundle_iri, derived_graph(bundle_iri), bundle_iri + "#verdict"]


def _place_of(target: Target) -> str:
    path = target.path.resolve() / next(iter(target.only or [""]))
    return os.fsencode(path).decode(errors="replace")


@dataclass
class _Reader:
    judge: Judge

    def digest(self, target: Target) -> str:
        options = fingerprints.of_options(self.judge)
        return fingerprints.digest([options, fingerprints.of_content(target)])

    def is_unchanged(self, target: Target, entry: dict[str, str]) -> bool:
        return entry["digest"] == self.digest(target) and self.judge.still_holds(
            target, _outside(entry)
        )

    def read(self, target: Target) -> _Read:
        product = _Read()
        try:
            digest = self.digest(target)
            for bundle in read(target, only_what_is_named=True):
                outcome = self.judge.prepare_for_readers(bundle)
                verdict = _verdict(bundle, outcome, _place_of(target), digest)
                texts = (asserted_turtle(bundle), derived_turtle(bundle), turtle(walk(verdict)))
                iri = bundle.root["id"]
                product.bundles[iri] = dict(zip(graph_names(iri), texts, strict=True))
                product.wanted += outcome.wanted
        except RequestError as error:
            return _Read(failure=str(error))
        return product


def _verdict(bundle: Bundle, outcome: Outcome, place: str, digest: str) -> Node:
    iri = graph_names(bundle.root["id"])[-1]
    faults = [one for one in outcome.diagnostics if one.severity != "info"]
    errors = sum(one.severity == "error" for one in faults)
    # The author's own path is left out, here as in all that is exported.
    wanted = [[*one[:-1], "", at_hand] for one, at_hand in outcome.wanted.items()]
    return {
        "id": iri,
        "type": "CheckResult",
        "checked_bundle": bundle.root["id"],
        "error_count": errors,
        "warning_count": len(faults) - errors,
        "is_complete": not outcome.unjudged,
        "indexed_from": place,
        "input_digest": digest,
        "outside_facts": json.dumps({"sources": wanted, "links": outcome.linked}),
        "problems": [
            {"id": f"{iri}-{number}", "type": "Problem", "rule": one.rule, "severity": one.severity}
            | {"text": one.message, "path": Path(one.path).name, "line": one.line}
            | ({"record_id": one.record} if one.record else {})
            for number, one in enumerate(faults, 1)
        ],
    }


def _outside(entry: dict[str, str]) -> Outcome:
    facts = json.loads(entry["outside"])
    wanted = {Wanted(*one[:-1]): one[-1] for one in facts["sources"]}
    return Outcome(wanted=wanted, linked=facts["links"])


def index(
    store: Store,
    paths: Sequence[Path],
    sources: Sequence[str] = (),
    *,
    prune: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Summary:
    """What can be read is indexed, even if other paths fail. Nothing is pruned then."""
    reader = _Reader(appoint_judge(Request(paths, sources), find_settings()))
    found = discover(paths)
    if not found.targets and not (prune and all(path.is_dir() for path in paths)):
        raise RequestError("\n".join(found.failures))
    targets = [one for target in found.targets for one in _singly(target)]
    # A folder that has been emptied is just what pruning is for.
    update = _Update(Summary(failures=found.failures if targets else []))
    with store.held():
        for entry in store.entries(ENTRIES):
            update.known.setdefault(entry["place"], []).append(entry)
        changed = [target for target in targets if not update.keep_if_unchanged(reader, target)]
        gone = _gone(update, store, paths, targets) if prune else set()
        if changed or gone:
            with store.writer() as writer:
                writer.put({VOCABULARY_GRAPH: vocabulary_graph()})
                products = in_parallel(reader.read, changed)
                for done, target in enumerate(changed):
                    progress(done, len(changed))
                    update.take(writer, _place_of(target), next(products))
                progress(len(changed), len(changed))
                update.finish(writer, gone)
    summary = update.summary
    summary.failures = summary.failures or reader.judge.sources.unmatched(update.wanted)
    return summary


def _singly(target: Target) -> list[Target]:
    return [
        Target("set", target.path, frozenset([name])) for name in sorted(target.only or ())
    ] or [target]


@dataclass
class _Update:
    summary: Summary
    known: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    """What the store held before, by where it was read from."""
    current: dict[str, str] = field(default_factory=dict)
    """Where each bundle of this run was found."""
    displaced: set[str] = field(default_factory=set)
    wanted: list[Wanted] = field(default_factory=list)

    def keep_if_unchanged(self, reader: _Reader, target: Target) -> bool:
        place = _place_of(target)
        entries = self.known.get(place, [])
        if not entries or not all(reader.is_unchanged(target, entry) for entry in entries):
            return False
        self.current |= {entry["bundle"]: place for entry in entries}
        self.wanted += [one for entry in entries for one in _outside(entry).wanted]
        self.summary.unchanged += len(entries)
        return True

    def take(self, writer: Writer, place: str, product: _Read) -> None:
        twins = [self.current[iri] for iri in product.bundles if iri in self.current]
        twins += [
            other
            for other, entries in self.known.items()
            if other != place and any(entry["bundle"] in product.bundles for entry in entries)
            if other not in self.current.values() and discover([Path(other)]).targets
        ]
        if failure := product.failure or (twins and f"{twins[0]} and {place} are one run"):
            self.summary.failures.append(failure)
            return
        earlier = {entry["bundle"] for entries in self.known.values() for entry in entries}
        self.displaced |= {entry["bundle"] for entry in self.known.get(place, ())}
        self.wanted += product.wanted
        for iri, graphs in product.bundles.items():
            writer.put(graphs)
            self.current[iri] = place
            is_new = iri not in earlier and place not in self.known
            self.summary.added += is_new
            self.summary.replaced += not is_new

    def finish(self, writer: Writer, gone: set[str]) -> None:
        pruned = set() if self.summary.failures else gone - self.current.keys()
        self.summary.dropped = len(pruned)
        for iri in sorted(pruned | (self.displaced - self.current.keys())):
            writer.drop(graph_names(iri))


def _gone(update: _Update, store: Store, paths: Sequence[Path], targets: list[Target]) -> set[str]:
    """The bundles that are no longer where they were. Other people's, on a server, are left."""
    present = {_place_of(target) for target in targets}
    tops = [path.resolve() for path in paths]
    return {
        entry["bundle"]
        for place, entries in update.known.items()
        if place not in present
        and (
            (store.is_on_this_machine and not os.path.lexists(place))
            or any(Path(place).is_relative_to(top) for top in tops)
        )
        for entry in entries
    }
