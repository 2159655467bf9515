"""An author's replies to blockers, held against the blockers and against what changed."""

import re
from collections.abc import Iterator
from pathlib import Path

from evigraph.common.facts import Facts, place_in
from evigraph.common.results import Diagnostic
from evigraph.common.words import counted
from evigraph_converters.analysis.format import ROLES
from evigraph_converters.analysis.ids import file_name
from evigraph_converters.markdown.parsing import body_blocks
from evigraph_converters.text.document import Document, Span, flatten, read_text
from evigraph_schema import Node
from evigraph_shapes import catalogue

REPLY = re.compile(r"(corrected|declined):\s+\S")
AUTHORS = [author for role in ROLES.values() for author in role.get("verifies", ())]


def check_replies(written: str, old: Facts, new: Facts) -> Iterator[Diagnostic]:
    """`written` is `[ROLE=]FILE`. With no role, the file's name gives it, or it answers all."""
    role, _, rest = written.partition("=")
    path = Path(rest if rest and role in AUTHORS else written)
    if not (rest and role in AUTHORS):
        role = max((one for one in AUTHORS if one in path.stem), key=len, default="")
    blockers = [
        (blocker, addressee)
        for blocker in old.bundle.instances("Blocker")
        if role in ("", addressee := _addressee(old, blocker))
    ]
    document = Document(path, read_text(path))
    replies = [block for block in body_blocks(document) if block.bullet and block.level == 1]

    if len(replies) != len(blockers):
        yield Diagnostic.of(
            catalogue()["reply-count"],
            place_in(document, Span(1, 1, 1, 1)),
            [old.place(blocker, None, "a blocker") for blocker, _ in blockers],
            replies=counted(len(replies), "reply"),
            blockers=counted(len(blockers), "blocker"),
        )
    for index, block in enumerate(replies):
        place = place_in(document, document.span(*block.extent))
        reply = REPLY.match(block.text)
        if reply is None:
            yield Diagnostic.of(catalogue()["malformed-reply"], place)
        elif reply[1] == "corrected" and len(replies) == len(blockers):
            blocker, author = blockers[index]
            if author and _words_of(old, author) == _words_of(new, author):
                related = [old.place(blocker, None, "the blocker")]
                yield Diagnostic.of(
                    catalogue()["correction-without-change"],
                    place,
                    related,
                    member=file_name(author),
                )


def _addressee(facts: Facts, blocker: Node) -> str | None:
    verified = facts.follow("in_file/role/verifies/label", {".": [blocker]})
    return str(verified[0]) if len(verified) == 1 else blocker.get("addressee")


def _words_of(facts: Facts, role: str) -> str:
    reports = (one for one in facts.bundle.instances("AnalysisReport") if one["role"] == role)
    documents = facts.bundle.documents
    texts = (documents[one["id"]].text for one in reports if one["id"] in documents)
    # Wrapping a quote anew moves its marks.
    return "".join(flatten(re.sub(r"(?m)^[ \t>]+", "", text)) for text in texts)
