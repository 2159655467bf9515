"""Near misses."""

from collections.abc import Iterable


def nearest(written: str, candidates: Iterable[str], cutoff: float = 0.75) -> str | None:
    """The candidate that `written` is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    # Of two candidates that differ in case alone, the one with more of `written` is kept.
    ranked = sorted(candidates, key=lambda one: sum(map(str.__eq__, one, written)))
    by_lowercase = {candidate.lower(): candidate for candidate in ranked}
    close = get_close_matches(written[:200].lower(), by_lowercase, n=1, cutoff=cutoff)
    return by_lowercase[close[0]] if close else None


def suggestion(written: str, candidates: Iterable[str]) -> str:
    """The end of a message that offers the nearest candidate, or nothing if none is near."""
    meant = nearest(written, candidates, cutoff=0.6)
    return f"; did you mean `{meant}`?" if meant else ""
