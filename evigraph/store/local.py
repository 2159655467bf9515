"""A store in a folder.

Oxigraph allows one writer, and no reader beside it. So a write builds the next generation of the
database aside, out of hard links to the last one's files, and then swaps one small file that names
it. A reader, or a run that is killed, only ever meets a generation that is whole.
"""

import io
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyoxigraph

from evigraph.files import write_whole
from evigraph.query.answers import Answer
from evigraph.query.process import ask_in_process
from evigraph.query.text import Query
from evigraph.store import Graphs
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import HEADER

FORMAT = 1
MARKER = "evigraph-store.json"
LOCK = "write.lock"
BATCH_BYTES = 48 * 2**20
"""How much is loaded at once. Larger batches are quicker, and take more memory."""


@dataclass
class LocalStore:
    folder: Path
    is_on_this_machine = True

    @classmethod
    def at(cls, written: str) -> "LocalStore":
        return cls(Path(written))

    def _generation(self) -> int:
        """The number of the current database, which is 0 before the first write has ended."""
        if not (self.folder / MARKER).is_file():
            state = "is not an evigraph store" if self.folder.exists() else "does not exist"
            raise RequestError(f"{self.folder} {state}; `evigraph index` makes one")
        try:
            marker = json.loads((self.folder / MARKER).read_bytes())
            version, generation = marker["format"], int(marker["generation"])
        except (ValueError, KeyError, TypeError) as error:
            raise RequestError(f"{self.folder / MARKER} is damaged") from error
        if version != FORMAT:
            raise RequestError(
                f"{self.folder} has the format {version}; this evigraph knows {FORMAT}"
            )
        return generation

    def _path(self, generation: int) -> Path:
        return self.folder / f"generation-{generation}"

    def database(self) -> Path:
        if generation := self._generation():
            return self._path(generation)
        raise RequestError(f"{self.folder} holds nothing yet: its first `index` has not ended")

    def _open(self) -> pyoxigraph.Store:
        try:
            return pyoxigraph.Store.read_only(str(self.database()))
        except (OSError, RuntimeError) as error:
            raise RequestError(f"cannot open the store {self.folder}: {error}") from error

    def ask(self, query: Query, seconds: float) -> Answer:
        while True:
            database = self.database()
            try:
                return ask_in_process(database, query, seconds)
            except RequestError:
                # A write that ended meanwhile may have removed the files from under the query.
                if self.database() == database:
                    raise

    def entries(self, query: str) -> Iterator[dict[str, str]]:
        if self._generation():
            rows = self._open().query(query)
            assert isinstance(rows, pyoxigraph.QuerySolutions)
            names = [variable.value for variable in rows.variables]
            yield from ({name: row[name].value for name in names} for row in rows)

    def dump(self) -> Iterator[str]:
        return (f"{quad} .\n" for quad in self._open())

    @contextmanager
    def held(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        if not (self.folder / MARKER).exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            ours = (LOCK, MARKER, f".{MARKER}.")
            if any(not path.name.startswith(ours) for path in self.folder.iterdir()):
                raise RequestError(
                    f"{self.folder} holds something else; name a new or empty folder"
                )
        try:
            with FileLock(self.folder / LOCK, timeout=0):
                if not (self.folder / MARKER).exists():
                    self._mark(0)
                self._remove_all_but(self._generation())
                yield
        except Timeout as error:
            raise RequestError(f"another `index` is writing to {self.folder}") from error

    @contextmanager
    def writer(self) -> Iterator["_Writer"]:
        current = self._generation()
        try:
            if current:
                self._open().backup(self._path(current + 1))
            writer = _Writer(self._path(current + 1))
            try:
                yield writer
                writer.finish()
            finally:
                writer.close()
            self._mark(current + 1)
        except (OSError, RuntimeError) as error:
            raise RequestError(f"cannot write to the store {self.folder}: {error}") from error
        finally:
            self._remove_all_but(self._generation())

    def _mark(self, generation: int) -> None:
        write_whole(
            self.folder / MARKER, [json.dumps({"format": FORMAT, "generation": generation})]
        )

    def _remove_all_but(self, generation: int) -> None:
        for path in self.folder.glob("generation-*"):
            if path != self._path(generation):
                shutil.rmtree(path, ignore_errors=True)


class _Writer:
    def __init__(self, path: Path) -> None:
        self._database = pyoxigraph.Store(path)
        self._batch = io.BytesIO()
        self._batches = 0

    def put(self, graphs: Graphs) -> None:
        self.drop(graphs)
        for name, turtle in graphs.items():
            self._batch.write(f"{HEADER}<{name}> {{\n{turtle.removeprefix(HEADER)}}}\n".encode())
        if self._batch.tell() > BATCH_BYTES:
            self._load()

    def drop(self, names: Iterable[str]) -> None:
        for name in names:
            self._database.remove_graph(pyoxigraph.NamedNode(name))

    def _load(self) -> None:
        self._database.bulk_load(self._batch.getvalue(), pyoxigraph.RdfFormat.TRIG)
        self._batch = io.BytesIO()
        self._batches += 1

    def finish(self) -> None:
        self._load()
        self._database.flush()
        # Each batch adds files that every look-up would have to search.
        if self._batches > 1:
            self._database.optimize()

    def close(self) -> None:
        del self._database
