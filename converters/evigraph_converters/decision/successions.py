"""What the two sides of each supersession come to, taken together."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from evigraph_converters.decision.claims import SUPERSEDED_BY, Claim, Claims

Pair = tuple[str, str]
"""The IDs of the older record and the newer."""
Effect = Literal["superseded_by", "superseded_in_part_by", "proposed_successor"]


def pair_of(record_id: str, claim: Claim) -> Pair:
    other = claim.other.record_id
    return (record_id, other) if claim.side == SUPERSEDED_BY else (other, record_id)


def effects(records: Mapping[str, Claims]) -> dict[Pair, Effect]:
    """For each pair that either record states, the slot of the older one that it fills."""
    stated: defaultdict[Pair, list[Claim]] = defaultdict(list)
    for record_id, claims in records.items():
        for claim in claims.all:
            stated[pair_of(record_id, claim)].append(claim)
    return {
        (old, new): _effect(claims, records.get(old), records.get(new))
        for (old, new), claims in stated.items()
    }


def _effect(claims: list[Claim], old: Claims | None, new: Claims | None) -> Effect:
    own = [one for one in claims if one.side == SUPERSEDED_BY]
    has_given_way = old is not None and old.status == "superseded"
    if has_given_way and not all(one.is_partial for one in own):
        return "superseded_by"
    is_partly = old and old.standing and old.standing.is_partly_superseded
    is_partial = is_partly or any(one.is_partial for one in claims)
    is_undecided = new and new.standing and new.status in (None, "proposed", "rejected")
    names_another = old and any(one.side == SUPERSEDED_BY for one in old.all)
    if is_partial and own:
        return "superseded_in_part_by"
    if is_undecided and (names_another or not has_given_way):
        return "proposed_successor"
    return "superseded_in_part_by" if is_partial else "superseded_by"
