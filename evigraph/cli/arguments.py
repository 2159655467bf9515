"""The commands and their options."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from evigraph.version import __version__
from evigraph_converters.errors import RequestError

EXIT_STATUSES = """\
exit status: 0 if all that was asked for ran and found no error, 1 if it found errors,
2 if the request could not be carried out"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RequestError(f"{message} (see `{self.prog} --help`)")


def path(written: str) -> Path:
    # An unset shell variable must not stand for the working folder.
    if not written:
        raise argparse.ArgumentTypeError("a path may not be empty")
    return Path(written)


def parser() -> Parser:
    top = Parser(
        prog="evigraph",
        description="Check evidence-backed reports against a formal schema, and query them as RDF.",
        epilog=EXIT_STATUSES,
    )
    top.add_argument("--version", action="version", version=f"evigraph {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for add in (_check, _convert, _explain, _diff, _sources):
        add(commands)
    return top


def _command(commands: Any, name: str, summary: str) -> Parser:
    command: Parser = commands.add_parser(
        name, help=summary, description=summary, allow_abbrev=False
    )
    return command


def _paths(command: Parser, count: str = "+") -> None:
    summary = "a set, a folder tree that holds sets and reports, or one file"
    command.add_argument("paths", nargs=count, type=path, metavar="PATH", help=summary)


def _repeatable(command: Parser, flag: str, metavar: str, summary: str, **more: Any) -> None:
    command.add_argument(flag, action="append", default=[], metavar=metavar, help=summary, **more)


def _source_option(command: Parser) -> None:
    summary = "a git repository, a captured file or a folder of those, to verify quotations in"
    _repeatable(command, "--source", "[IDENTITY=]PATH", summary)


def _check(commands: Any) -> None:
    check = _command(commands, "check", "report what breaks the rules")
    _paths(check)
    _source_option(check)
    add = check.add_argument
    add(
        "--with", dest="with_set", type=path, metavar="SET", help="resolve reports against this set"
    )
    add("--format", choices=["text", "json", "sarif", "shacl", "github"], default="text")
    add("--engine", choices=["native", "reference"], help="reference is rdflib, owlrl and pySHACL")
    _repeatable(check, "--select", "RULES", "run only these rules or groups, joined by commas")
    _repeatable(check, "--ignore", "RULES", "leave out these rules or groups")
    _repeatable(check, "--shapes", "FILE", "also apply your own SHACL shapes, in Turtle", type=path)
    add("--baseline", type=path, metavar="FILE", help="report only what this file does not accept")
    add("--write-baseline", type=path, metavar="FILE", help="accept all that is found now")
    add("--config", type=path, metavar="FILE", help="take the settings from this file")
    add("--info", action="store_true", help="list advice too, which is otherwise only counted")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--require-complete", action="store_true", help="fail if any rule could not be checked")
    add("--no-cache", action="store_true", help="neither read nor write cached results")


def _convert(commands: Any) -> None:
    convert = _command(commands, "convert", "write reports as RDF, or as instances of the schema")
    _paths(convert)
    _source_option(convert)
    formats = ["turtle", "ntriples", "nquads", "trig", "jsonld", "yaml", "json"]
    convert.add_argument("--to", choices=formats, default="turtle")
    convert.add_argument("--infer", action="store_true", help="add what reasoning derives")
    convert.add_argument("-o", "--output", type=path, metavar="FILE", help="write to this file")


def _explain(commands: Any) -> None:
    explain = _command(commands, "explain", "describe a rule, or list all rules")
    explain.add_argument("rule", nargs="?", default="", metavar="RULE", help="a rule or a group")


def _diff(commands: Any) -> None:
    diff = _command(commands, "diff", "compare two analyses, or two versions of one run")
    diff.add_argument("old", type=path, metavar="OLD")
    diff.add_argument("new", type=path, metavar="NEW")
    summary = "an author's replies to the blockers of OLD"
    _repeatable(diff, "--answers", "[ROLE=]FILE", summary)
    diff.add_argument("--format", choices=["text", "json"], default="text")


def _sources(commands: Any) -> None:
    sources = _command(commands, "sources", "manage the cache of analysed repositories")
    actions = sources.add_subparsers(dest="action", required=True, metavar="ACTION")
    fetch = _command(actions, "fetch", "bring the pinned commits into the cache that check uses")
    _paths(fetch)
    summary = "fetch this source from another address, or from a local repository"
    _repeatable(fetch, "--from", "IDENTITY=PLACE", summary, dest="places")
