"""Generate the tables, structural shapes, ontology and Python names of a plugin's LinkML module."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

import yaml

from evigraph_generator import SchemaError


def main() -> int:
    parser = argparse.ArgumentParser(prog="evigraph-generate", description=__doc__)
    parser.add_argument("module", type=Path, metavar="MODULE.yaml")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    options = parser.parse_args()
    if find_spec("linkml") is None:
        parser.exit(2, f"{parser.prog}: install evigraph with its extra `generator` first\n")
    from evigraph_generator.files import synchronise
    from evigraph_generator.plugin import plugin_files

    try:
        stale = synchronise(plugin_files(options.module), write=not options.check)
    except KeyError as error:
        parser.exit(2, f"{parser.prog}: {options.module}: {error} is missing or unknown\n")
    # LinkML raises ValueError and TypeError for a module that is not valid.
    except (SchemaError, OSError, ValueError, TypeError, yaml.YAMLError) as error:
        parser.exit(2, f"{parser.prog}: {options.module}: {' '.join(str(error).split())}\n")
    for path in stale:
        print("out of date:" if options.check else "wrote", path)
    return int(bool(stale and options.check))


if __name__ == "__main__":
    sys.exit(main())
