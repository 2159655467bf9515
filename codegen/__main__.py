"""Write the generated files, or with --check, fail if any is out of date."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from codegen import ROOT, SCHEMA_FOLDER
from codegen.artefacts import schema_artefacts

Files = dict[Path, str | None]
"""What each file should hold. None for one that should not exist."""


def whole_folder(folder: Path, files: dict[str, str]) -> Files:
    return dict.fromkeys(folder.glob("*")) | {folder / name: text for name, text in files.items()}


def stages() -> Iterator[Files]:
    yield whole_folder(SCHEMA_FOLDER / "generated", schema_artefacts())
    # These modules load the schema's tables, so they must wait until those are written.
    from codegen.pages import rule_index, rule_pages
    from evigraph_shapes import PAGES

    yield whole_folder(PAGES, rule_pages()) | {ROOT / "docs/rules.md": rule_index()}


def synchronise(files: Files, *, write: bool) -> list[Path]:
    """Return the files that differ from what they should hold, mending them if asked."""
    stale = [
        path
        for path, text in sorted(files.items())
        if text is None or not path.exists() or path.read_bytes() != text.encode()
    ]
    for path in stale if write else ():
        if (text := files[path]) is None:
            path.unlink()
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text.encode())
    return stale


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true")
    write = not parser.parse_args().check
    stale = [path for files in stages() for path in synchronise(files, write=write)]
    for path in stale:
        print("wrote" if write else "out of date (run `make generate`):", path.relative_to(ROOT))
    return 1 if stale and not write else 0


if __name__ == "__main__":
    sys.exit(main())
