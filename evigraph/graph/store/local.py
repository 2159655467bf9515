"""A store in a folder.

Oxigraph allows one writer, and no reader beside it. So a write builds the next generation of the
database aside, out of hard links to the last one's files, and then swaps one small file that names
it. A reader, or a run that is killed, only ever meets a generation that is whole.
"""

import io
import json
import os
import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyoxigraph

from evigraph.common.files import write_whole
from evigraph.graph.query.answers import Answer
from evigraph.graph.query.process import DatabaseError, ask_in_process
from evigraph.graph.query.text import Query
from evigraph.graph.store import Graphs
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import flatten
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
        if os.fsencode(written).decode(errors="replace") != written:
            raise RequestError(f"the name of a store has to be UTF-8, and {written} is not")
        return cls(Path(written))

    def _generation(self) -> int:
        """The number of the current database, which is 0 before the first write has ended."""
        if not (self.folder / MARKER).is_file():
            state = "is not an evigraph store" if self.folder.exists() else "does not exist"
            raise RequestError(f"{self.folder} {state}; `evigraph index` makes one")
        try:
            marker = json.loads((self.folder / MARKER).read_bytes())
            version, generation = marker["format"], int(marker["generation"])
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise RequestError(f"{self.folder / MARKER} is damaged") from error
        if version != FORMAT:
            raise RequestError(
                f"{self.folder} has the format {version}; this evigraph knows {FORMAT}"
            )
        if generation and not self._path(generation).is_dir():
            raise self._damaged(f"{self._path(generation).name} is missing")
        return generation

    def _damaged(self, cause: object) -> RequestError:
        return RequestError(
            f"cannot read the store {self.folder}: {flatten(str(cause))[:300]}; "
            "if it is damaged, index into a new folder"
        )

    @contextmanager
    def _reading(self) -> Iterator[pyoxigraph.Store]:
        try:
            yield pyoxigraph.Store.read_only(str(self.database()))
        except (OSError, RuntimeError) as error:
            raise self._damaged(error) from error

    def _path(self, generation: int) -> Path:
        return self.folder / f"generation-{generation}"

    def database(self) -> Path:
        if generation := self._generation():
            return self._path(generation)
        raise RequestError(f"{self.folder} holds nothing yet: its first `index` has not ended")

    def verify(self) -> None:
        """Raise unless the database opens, and its list of graphs can be read."""
        with self._reading() as database:
            deque(database.named_graphs(), maxlen=0)

    def ask(self, query: Query, seconds: float) -> Answer:
        while True:
            database = self.database()
            try:
                return ask_in_process(database, query, seconds)
            except DatabaseError as error:
                # A write that ended meanwhile may have removed the files from under the query.
                if self.database() == database:
                    raise self._damaged(error) from error

    def entries(self, query: str) -> Iterator[dict[str, str]]:
        if self._generation():
            with self._reading() as database:
                rows = database.query(query)
                assert isinstance(rows, pyoxigraph.QuerySolutions)
                names = [variable.value for variable in rows.variables]
                yield from ({name: row[name].value for name in names} for row in rows)

    def dump(self) -> Iterator[str]:
        with self._reading() as database:
            yield from (f"{quad} .\n" for quad in database)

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
                with self._reading() as database:
                    database.backup(self._path(current + 1))
            writer = _Writer(self._path(current + 1))
            try:
                yield writer
                writer.finish()
            finally:
                writer.close()
            self._mark(current + 1)
        except (OSError, RuntimeError) as error:
            raise RequestError(
                f"cannot write to the store {self.folder}: {flatten(str(error))}"
            ) from error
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
