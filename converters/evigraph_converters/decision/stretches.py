"""A piece of a block's text that knows its place in the file."""

from typing import NamedTuple

from evigraph_converters.markdown.blocks import Block
from evigraph_converters.text.document import Extent


class Stretch(NamedTuple):
    block: Block
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.block.text[self.start : self.end]

    @property
    def masked(self) -> str:
        return self.block.masked[self.start : self.end]

    @property
    def extent(self) -> Extent:
        return self.block.locate(self.start, self.end)

    def part(self, start: int, end: int | None = None) -> "Stretch":
        """Offsets count from the start of this stretch."""
        return Stretch(
            self.block, self.start + start, self.end if end is None else self.start + end
        )


def whole(block: Block) -> Stretch:
    return Stretch(block, 0, len(block.text))
