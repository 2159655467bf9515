"""The static site that `publish` writes. Every link in it is relative, and nothing is fetched."""

from pathlib import Path
from typing import Any

import jinja2

from evigraph.output import inert
from evigraph.output.lines import inert_lines
from evigraph.profiles import profile_named
from evigraph_schema import VERSION, VOCABULARIES, strengths

FOLDER = Path(__file__).parent


class _Verbatim(str):
    """Text that keeps its lines. It is escaped like any other."""

    __slots__ = ()


def _shown(value: Any) -> Any:
    return inert(value) if type(value) is str else value


def _of_profile(name: str) -> str | None:
    """The template `PROFILE/FILE`."""
    profile, _, file = name.partition("/")
    path = profile_named(profile).home / "templates" / file
    return path.read_text(encoding="utf-8") if path.is_file() else None


TEMPLATES = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.FileSystemLoader(FOLDER / "templates"), jinja2.FunctionLoader(_of_profile)]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
)


TEMPLATES.filters["verbatim"] = lambda text: _Verbatim("\n".join(inert_lines(text)))
TEMPLATES.globals.update(version=VERSION, vocabularies=VOCABULARIES, strengths=strengths)


def render(template: str, **facts: Any) -> str:
    return TEMPLATES.get_template(template).render(**facts)
