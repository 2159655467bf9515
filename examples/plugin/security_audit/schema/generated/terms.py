"""The classes and slots of this profile. Generated from its LinkML module."""

from typing import cast

from evigraph.extending import OwnClass, OwnSlot

Audit = cast("OwnClass", "sec:Audit")
Vulnerability = cast("OwnClass", "sec:Vulnerability")
SCORE = cast("OwnSlot[float]", "sec:score")
TRIAGE = cast("OwnSlot[str]", "sec:triage")
