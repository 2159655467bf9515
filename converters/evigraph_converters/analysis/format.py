"""The format of an analysis, as the schema states it."""

from evigraph_schema import LAYOUTS, terms_of

ROLES = terms_of("MemberRole")
KINDS = terms_of("RecordKind")
LAYOUT = LAYOUTS["analysis"]
