"""The error for requests that cannot be carried out."""

from collections.abc import Iterable

from evigraph_converters.credentials import without_credentials


class RequestError(Exception):
    """What was asked for cannot be done. The message names each cause in one line."""

    def __init__(self, message: str) -> None:
        super().__init__(without_credentials(message))

    @classmethod
    def of(cls, causes: Iterable[str]) -> "RequestError":
        return cls("\n".join(map(on_one_line, dict.fromkeys(causes))))


def on_one_line(cause: str) -> str:
    """The name of a file may hold a newline."""
    return cause.replace("\n", "\\n")
