"""A formal schema and constraint checker for evidence-backed reports."""

from evigraph.api import check, load
from evigraph.common.results import Change, Diagnostic, Edit, Fix, NotChecked, Place, Result
from evigraph.version import __version__
from evigraph_converters.errors import RequestError

__all__ = [
    "Change",
    "Diagnostic",
    "Edit",
    "Fix",
    "NotChecked",
    "Place",
    "RequestError",
    "Result",
    "__version__",
    "check",
    "load",
]
