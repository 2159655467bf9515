"""Which item of the old version is which of the new."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache

from evigraph.common.files import digest_of
from evigraph.compare.diff.content import Item, Version
from evigraph_schema import is_a

LEAST_LIKENESS = 0.5
Key = Callable[[Version, Item], Hashable]
"""Items whose keys are equal may be one. None is equal to nothing."""


def renames(old: Version, new: Version) -> dict[str, str]:
    """The names that went, with those that came for the same content or under the same label."""
    gone, come = _named(old).keys() - _named(new), _named(new).keys() - _named(old)
    if not (gone and come):
        return {}
    # Records that cite each other may be renamed together.
    nameless = dict.fromkeys(gone | come, "?")
    old, new = (Version(one.facts, nameless, with_text=False) for one in (old, new))
    pairing = Pairing(old, new)
    before = [item for name, item in _named(old).items() if name in gone]
    after = [item for name, item in _named(new).items() if name in come]
    for key in (_content, _label):
        pairing.match(before, after, key)
    if not old.comparing.names_last:
        pairing.match(before, after, _subject)
    return {str(was.name): str(now.name) for was, now in pairing.pairs.items()}


def _named(version: Version) -> dict[str, Item]:
    items = (item for item in version.items if not is_a(item.node, "File"))
    return {item.name: item for item in items if item.name}


def _content(version: Version, item: Item) -> Hashable:
    return item.node["type"], frozenset(version.content(item.node).items())


def _label(version: Version, item: Item) -> Hashable:
    return (item.node["type"], item.node["label"]) if item.node.get("label") else None


def _subject(version: Version, item: Item) -> Hashable:
    content = version.content(item.node)
    keys = version.comparing.keys
    subject = next(((slot, content[slot]) for slot in keys if slot in content), None)
    return (item.node["type"], subject) if subject else None


def _digest(version: Version, file: Item) -> Hashable:
    """A file that no converter read has no digest in the bundle."""
    bundle = version.facts.bundle
    if "sha256" in file.node or bundle.is_converted:
        return file.node.get("sha256")
    return digest_of(bundle.locate(file.node, None)[0].path)


def _class(version: Version, item: Item) -> Hashable:
    return str(item.node["type"])


@cache
def _words(values: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for value in values for word in value.split())


class Pairing:
    def __init__(self, old: Version, new: Version) -> None:
        self._old, self._new = old, new
        self.pairs: dict[Item, Item] = {}
        self._taken: set[Item] = set()

    def match(
        self, before: Iterable[Item], after: Iterable[Item], key: Key, least: float = 0
    ) -> None:
        """Pair the free items that share a key, the most alike first."""
        free: defaultdict[Hashable, list[Item]] = defaultdict(list)
        for now in after:
            if now not in self._taken:
                free[key(self._new, now)].append(now)
        free.pop(None, None)
        candidates = [
            (self._likeness(was, now), was, now)
            for was in before
            if was not in self.pairs
            for now in free.get(key(self._old, was), ())
        ]
        for likeness, was, now in sorted(candidates, key=lambda one: -one[0]):
            if likeness >= least and was not in self.pairs and now not in self._taken:
                self.pairs[was] = now
                self._taken.add(now)

    def _likeness(self, was: Item, now: Item) -> float:
        def words(version: Version, item: Item) -> set[str]:
            contents = [version.content(one.node) for one in (item, *item.children)]
            said = (values for one in contents for slot, values in one.items() if slot != "section")
            return set().union(*map(_words, said))

        before, after = words(self._old, was), words(self._new, now)
        return 2 * len(before & after) / (len(before) + len(after) or 1)


def pair(old: Version, new: Version, renamed: dict[str, str]) -> dict[Item, Item]:
    pairing = Pairing(old, new)
    pairing.pairs[old.items[0]] = new.items[0]

    def name(version: Version, item: Item) -> Hashable:
        is_record = is_a(item.node, "Record")
        return (is_record, renamed.get(item.name, item.name)) if item.name else None

    pairing.match(old.items, new.items, name)
    files = [[item for item in one.items if is_a(item.node, "File")] for one in (old, new)]
    pairing.match(files[0], files[1], _digest)
    if not old.comparing.names_last:
        for record, kept in list(pairing.pairs.items()):
            if record.file and kept.file:
                pairing.match([record.file], [kept.file], _class)
    if len(files[0]) == len(files[1]) == 1:
        pairing.match(files[0], files[1], _class)

    # An item is sought where its holder went, and only then elsewhere in its file.
    for was in old.items:
        if now := pairing.pairs.get(was):
            before, after = _nameless(was.children), _nameless(now.children)
            pairing.match(before, after, _content)
            pairing.match(before, after, _subject)
            pairing.match(before, after, _class, LEAST_LIKENESS)
    for file in files[0]:
        before = _nameless(one for one in old.items if one.file is file)
        after = _nameless(one for one in new.items if one.file is pairing.pairs.get(file, file))
        pairing.match(before, after, _content)
        pairing.match(before, after, _subject)
    return pairing.pairs


def _nameless(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if not item.name]
