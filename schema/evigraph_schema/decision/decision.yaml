id: https://w3id.org/evigraph/schema/decision
name: decision
title: Decision records
description: >-
  The profile for architecture decision records, as adr-tools, MADR and log4brains keep them: a
  folder of files, each with one decision, its status, and the decisions that it supersedes.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  standing: https://w3id.org/evigraph/standing/
  succession: https://w3id.org/evigraph/succession/
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - ../core/core
  - ../text/text

classes:
  DecisionLog:
    description: The decision records of one folder.
    is_a: Bundle

  DecisionDocument:
    description: The file in which one decision is written down.
    is_a: Report
    slots:
      - date

  Decision:
    description: A record of a choice that a team has made or is considering, and of its reasons.
    is_a: Record
    slots:
      - decision_number
      - date
      - stated_date
      - decision_status
      - stated_status
      - decided
      - superseded_in_part_by
      - proposed_successor

  DecisionCitation:
    description: One place where a decision names another.
    is_a: Citation
    slots:
      - succession
      - is_partial

slots:
  decision_number:
    title: number
    description: The number of a decision without leading zeros, after the name of its series if any.
  stated_date:
    description: The date of a decision as written, whether or not it can be read as one.
  decision_status:
    title: standing
    description: What the status of a decision means. It is missing if there is none that is known.
    range: DecisionStatus
  stated_status:
    title: status as written
    description: The opening words of the status of a decision, whether or not they are known.
  decided:
    description: >-
      The words of the section that says what was decided, with a line for each paragraph. Where
      there is no such section, those of all sections but the status and the links.
  superseded_in_part_by:
    title: superseded in part by
    description: A decision that takes the place of some of this one, and leaves the rest in force.
    range: Referent
    multivalued: true
  proposed_successor:
    title: proposed successor
    description: A decision that says it supersedes this one, but has not been accepted.
    range: Referent
    multivalued: true
  succession:
    description: What the citing decision says that it is to the cited one.
    range: Succession
  is_partial:
    description: True when the words limit a supersession to a part of the older decision.
    range: boolean

enums:
  DecisionStatus:
    title: decision status
    description: Where a decision stands.
    permissible_values:
      proposed:
        description: It has not been decided yet.
        meaning: standing:proposed
      accepted:
        description: It has been agreed, and still holds at least in part.
        meaning: standing:accepted
      rejected:
        description: It was turned down or withdrawn.
        meaning: standing:rejected
      deprecated:
        description: It no longer holds, and need not have a successor.
        meaning: standing:deprecated
      superseded:
        description: Another decision has taken its place.
        meaning: standing:superseded

  Succession:
    title: side of a supersession
    description: The side from which a supersession is stated.
    permissible_values:
      supersedes:
        description: The citing decision takes the place of the cited one.
        meaning: succession:supersedes
      superseded by:
        description: The cited decision takes the place of the citing one.
        meaning: succession:superseded-by
