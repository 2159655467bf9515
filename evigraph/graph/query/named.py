"""The library of named queries. Each is a file whose opening comment documents it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pyoxigraph import Literal

from evigraph.graph.query.answers import Answer
from evigraph.graph.query.text import Query, own_query
from evigraph.profiles import profiles
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import suggestion
from evigraph_schema import VOCABULARIES, iri_of

FOLDER = Path(__file__).with_name("library")
PARAMETER = re.compile(r"^# \?(\w+) \(([\w:|]+)(?:, default (.+?))?\): (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Parameter:
    name: str
    range: str
    """A vocabulary that the value is from, or slots, as `a|b`, of which it must be a value."""
    default: str | None
    description: str


@dataclass(frozen=True)
class NamedQuery:
    name: str
    summary: str
    parameters: list[Parameter]
    text: str

    def prepared(self, given: Mapping[str, str], ask: Callable[[Query], Answer]) -> Query:
        """A value that cannot match is refused, since no rows would pass for an answer."""
        names = [parameter.name for parameter in self.parameters]
        for name in given.keys() - set(names):
            raise RequestError(f"`{self.name}` has no parameter `{name}`{suggestion(name, names)}")
        bindings = {}
        for parameter in self.parameters:
            value = given.get(parameter.name, parameter.default)
            if value is None:
                raise RequestError(
                    f"`{self.name}` needs --param {parameter.name}=VALUE: {parameter.description}"
                )
            bindings[parameter.name] = Literal(_valid(parameter, value, ask))
        return own_query(self.text, bindings)


def _valid(parameter: Parameter, value: str, ask: Callable[[Query], Answer]) -> str:
    value = value.encode(errors="replace").decode()
    if vocabulary := VOCABULARIES.get(parameter.range):
        if value not in vocabulary.iris:
            hint = suggestion(value, vocabulary.iris)
            raise RequestError(f"`{value}` is not a known {vocabulary.title}{hint}")
        return value
    slots = "|".join(f"<{iri_of(slot)}>" for slot in parameter.range.split("|"))
    if not ask(own_query(f"ASK {{ ?node {slots} ?v }}", {"v": Literal(value)})):
        raise RequestError(f"no report names the {parameter.name} `{value}`")
    return value


@cache
def library() -> dict[str, NamedQuery]:
    """The queries for every kind of report, and those of each profile. A name is taken once."""
    queries: dict[str, NamedQuery] = {}
    for owner, folder in {
        "": FOLDER,
        **{one.name: one.home / "queries" for one in profiles()},
    }.items():
        for path in sorted(folder.glob("*.rq")):
            name = f"{owner}-{path.stem}" if path.stem in queries else path.stem
            queries[name] = _read(name, path)
    return dict(sorted(queries.items()))


def _read(name: str, path: Path) -> NamedQuery:
    text = path.read_text(encoding="utf-8")
    parameters = [Parameter(*found.groups()) for found in PARAMETER.finditer(text)]
    return NamedQuery(name, text.partition("\n")[0].removeprefix("# "), parameters, text)
