"""The rules that a team's own shapes make: their names, severities and wording."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from rdflib import RDFS, SH, BNode, Graph, URIRef
from rdflib.term import Node

from evigraph.engines.shape_files import TARGETS, targeted_shapes
from evigraph.profiles import all_rules, profiles
from evigraph.profiles.shortfall import CORE_NEEDS
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import flatten
from evigraph_shapes import META, SEVERITIES, Rule, Severity, WordingError
from evigraph_shapes.wording import Said, worded

GROUP = "own"
GRAVEST_FIRST = list(SEVERITIES.values())


class OwnRules:
    """Each shape with a name or a target is a rule. Other shapes belong to their holder's rule.

    A nameless shape that several hold is copied for each, in the graph that is given.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.targeted = targeted_shapes(graph)
        reached = (part for shape in self.targeted for part in self.parts(shape))
        named = sorted({shape for shape in reached if isinstance(shape, URIRef)})
        self._heads = dict.fromkeys([*named, *self.targeted])
        self.rules: dict[str, Rule] = {}
        self.rule_of: dict[str, str] = {}
        self._said: Said = defaultdict(dict)
        for subject, predicate, value in sorted(graph):
            self._said[str(subject)].setdefault(str(predicate), []).append(str(value))
        for shape in self._heads:
            self._add_rule(shape)
        for shape in self._heads:
            name = self.rule_of[str(shape)]
            parts = {self.rule_of[str(part)] for part in self.parts(shape)} - {name}
            self.rules[name] = replace(self.rules[name], parts=tuple(sorted(parts)))
        self._refuse_idle_wording()

    def parts(self, shape: Node) -> Iterator[Node]:
        """A shape, and the shapes that report results of their own when it is applied."""
        return (
            one for one in self._graph.transitive_objects(shape, SH.property) if one is not None
        )

    def severity(self, shape: Node) -> Severity:
        """No shape inherits a severity. One that SHACL does not know fails the data too."""
        return SEVERITIES.get(str(self._graph.value(shape, SH.severity)), "error")

    def _add_rule(self, shape: Node) -> None:
        name = self._free_name(shape)
        members = self._claim_members(shape, name)
        value = self._graph.value
        described = value(shape, SH.description) or value(shape, RDFS.comment)
        rule = Rule(
            name=name,
            group=GROUP,
            severity=min(map(self.severity, members), key=GRAVEST_FIRST.index),
            summary="",
            why="",
            message="{message}",
            help=_without_placeholders(flatten(str(described or "This is one of your own rules."))),
            at="value|this",
            group_by="{this} {value} {message}",
        )
        try:
            self.rules[name] = _usable(worded(rule, self._said, str(shape)))
        except WordingError as error:
            raise RequestError(f"the shape `{name}` cannot be used: {error}") from error

    def _claim_members(self, shape: Node, name: str) -> list[Node]:
        """A result names only its own shape, so no two rules may share one."""
        graph = self._graph
        members = [shape]
        own = {shape: shape}
        for member in members:
            self.rule_of[str(member)] = name
            for part in list(graph.objects(member, SH.property)):
                if part in self._heads:
                    continue
                if part not in own:
                    own[part] = self._copy(part) if str(part) in self.rule_of else part
                    members.append(own[part])
                graph.remove((member, SH.property, part))
                graph.add((member, SH.property, own[part]))
        return members

    def _copy(self, shape: Node) -> Node:
        copy = BNode()
        for predicate, value in list(self._graph.predicate_objects(shape)):
            self._graph.add((copy, predicate, value))
        return copy

    def _free_name(self, shape: Node) -> str:
        if isinstance(shape, URIRef):
            name = local_name(shape)
        else:
            targets = (one for target in TARGETS for one in self._graph.objects(shape, target))
            subject = min((one for one in targets if isinstance(one, URIRef)), default="target")
            name = f"shape-of-{local_name(subject)}"
        if name in all_rules():
            raise RequestError(f"the shape `{name}` has the name of a built-in rule")
        numbered = (f"{name}-{number}" for number in count(2))
        return (
            next(one for one in numbered if one not in self.rules) if name in self.rules else name
        )

    def _refuse_idle_wording(self) -> None:
        links = (URIRef(META + link) for link in ("related", "echoes"))
        worded_nodes = {*self._heads, *(o for one in links for o in self._graph.objects(None, one))}
        for subject, predicate, _ in sorted(self._graph):
            if str(predicate).startswith(META) and subject not in worded_nodes:
                raise RequestError(
                    f"`meta:{local_name(str(predicate))}` stands on a shape that is no rule, "
                    "and would be ignored; put it on a shape with a name or a target"
                )
        known = {*all_rules(), *self.rules}
        for rule in self.rules.values():
            for other in sorted({echo.rule for echo in rule.echoes} - known):
                raise RequestError(f"the shape `{rule.name}` echoes `{other}`, which is no rule")


def _without_placeholders(description: str) -> str:
    """A description is plain text, and help is a template."""
    return re.sub(r"\[(?=\[)", "[ ", description.replace("{", "(").replace("}", ")"))


def _usable(rule: Rule) -> Rule:
    if rule.fix or rule.components:
        raise WordingError("`meta:fix` and `meta:component` are for the rules of a profile")
    needs = CORE_NEEDS.union(*(profile.needs for profile in profiles()))
    for need in sorted(set(rule.needs) - needs):
        raise WordingError(
            f"`meta:needs` takes one of {', '.join(sorted(needs))}, and not `{need}`"
        )
    return rule


def local_name(iri: str) -> str:
    return re.split("[/#:]", iri.rstrip("/#:"))[-1]
