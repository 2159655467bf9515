id: https://w3id.org/evigraph/schema/record-vocabulary
name: record_vocabulary
title: What record IDs spell out
description: >-
  The kinds of record, the roles of the reports that declare them, and the topics that each
  kind owes.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  role: https://w3id.org/evigraph/role/
  kind: https://w3id.org/evigraph/kind/
  topic: https://w3id.org/evigraph/topic/
default_prefix: eg
default_range: string
imports:
  - linkml:types

enums:
  MemberRole:
    title: member role
    description: The job that a report has in an analysis. Its file is named after it.
    permissible_values:
      boundary:
        description: Fixes what is analysed, at which version and from which sources.
        meaning: role:boundary
      overview:
        description: The generated front page, which links the other members and lists the amendments.
        meaning: role:overview
      runtime:
        description: 'Describes how the subject executes: its components, routes and guarantees.'
        meaning: role:runtime
      memory:
        description: Describes what the subject keeps, and how that comes back into use.
        meaning: role:memory
      epistemic:
        description: >-
          Describes how the subject produces, checks and accepts content that can be true or
          false.
        meaning: role:epistemic
      workflow:
        description: Follows one real task through the subject from start to end.
        meaning: role:workflow
      reconciliation:
        description: >-
          Relates the four analysts' reports to each other, merging duplicates and marking disagreements.
        meaning: role:reconciliation
      memory-profile:
        description: Classifies the subject's memory on ten axes, for comparison with other
          subjects.
        meaning: role:memory-profile
      synthesis:
        description: The account for readers, which rests on the records and carries their limits.
        meaning: role:synthesis
      report-verification:
        description: An independent review of the four analysts' reports and the reconciliation.
        meaning: role:report-verification
      profile-verification:
        description: An independent review of the memory profile.
        meaning: role:profile-verification
      synthesis-verification:
        description: An independent review of the synthesis.
        meaning: role:synthesis-verification

  RecordKind:
    title: record kind
    description: What a record describes, as the middle part of its ID spells it.
    permissible_values:
      CMP:
        description: 'A component: a part of the subject that does work, such as a model.'
        meaning: kind:component
        annotations:
          record_class: Component
          heading: Components
          owes: form, storage
      OBJ:
        description: 'An operative object: content that the subject holds or acts on.'
        meaning: kind:operative-object
        annotations:
          record_class: OperativeObject
          heading: Operative objects
          owes: form, storage
      RTE:
        description: 'A route: a path along which control or content moves.'
        meaning: kind:route
        annotations:
          record_class: Route
          heading: Routes
      CLM:
        description: 'A claim: something that the subject''s makers assert.'
        meaning: kind:claim
        annotations:
          record_class: AnalysisClaim
          heading: Claims
      ABS:
        description: 'An evidenced absence: something that was looked for and not found.'
        meaning: kind:evidenced-absence
        annotations:
          record_class: EvidencedAbsence
          heading: Evidenced absences
          owes: search
      BAP:
        description: 'A behavioural-authority path: a way in which content steers conduct.'
        meaning: kind:authority-path
        annotations:
          record_class: AuthorityPath
          heading: Behavioral-authority paths
          owes: consumer, channel, force, horizon

  Topic:
    title: topic
    description: >-
      Something that a record of some kind has to speak of. Records are free prose, so a topic
      is recognised by its label or, failing that, by its cue words.
    permissible_values:
      form:
        description: The form in which the thing is represented.
        meaning: topic:form
        annotations:
          cue: form|symbolic|natural.language|parametric|numeric|prose|text|json|weights
      storage:
        description: Where the thing is kept.
        meaning: topic:storage
        annotations:
          cue: stor|substrate|memory|file|persist|retain|disk|database
      search:
        description: The search that failed to find the thing.
        meaning: topic:search
        annotations:
          cue: >-
            search|quer|grep|rg |enumerat|ls-tree|ls-files|scann|read in full|full read|inspect(?:ed|ion)|looked
      consumer:
        description: Who or what receives the content.
        meaning: topic:consumer
        annotations:
          cue: consum|receiv|read
      channel:
        description: How the content reaches its receiver.
        meaning: topic:channel
        annotations:
          cue: channel|via |through|prompt|argument|message|context
      force:
        description: How binding the content is.
        meaning: topic:force
        annotations:
          cue: force|advisory|ranking|permissive|enforc
      horizon:
        description: For how long the content has effect.
        meaning: topic:horizon
        annotations:
          cue: horizon|session|rollout|invocation|until|lasts|lifetime
