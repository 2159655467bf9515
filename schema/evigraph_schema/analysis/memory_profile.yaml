id: https://w3id.org/evigraph/schema/memory-profile
name: memory_profile
title: Memory profiles
description: >-
  The classification of a subject's memory on ten axes, by which analyses are compared.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  assessment: https://w3id.org/evigraph/assessment/
  axis: https://w3id.org/evigraph/axis/
  value: https://w3id.org/evigraph/value/
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - ../core/core
  - ../text/text

classes:
  MemoryComparison:
    description: The whole classification that a memory profile gives.
    is_a: Node
    slots:
      - profile_version
      - scope
      - axes

  AxisAssessment:
    description: What a profile concludes on one axis.
    is_a: Statement
    slots:
      - axis
      - assessment
      - units
      - note
    slot_usage:
      axis:
        required: true

  MemoryUnit:
    description: One part of the subject's memory that is classified by itself on an axis.
    is_a: Statement
    slots:
      - position
      - scope
      - assessment
      - findings
      - note

  Finding:
    title: profile finding
    description: >-
      A profile finding: one value that a unit has on an axis, with the strength of the evidence
      for it.
    is_a: Statement
    slots:
      - position
      - axis_value
      - basis
      - note

  AxisValueTerm:
    description: The facts about one value of an axis.
    is_a: Term
    slots:
      - on_axis

slots:
  profile_version:
    title: version
    description: The version of the profile's layout, which is 2.
    range: integer
    minimum_value: 2
    maximum_value: 2
  axes:
    description: The assessments of a profile, one for each axis.
    range: AxisAssessment
    multivalued: true
    inlined: true
    inlined_as_list: true
  axis:
    description: The axis that is assessed.
    range: Axis
  assessment:
    title: assessment
    description: How completely an axis or a unit is classified.
    range: Assessment
  units:
    description: The parts of the memory that are classified on an axis.
    range: MemoryUnit
    multivalued: true
    inlined: true
    inlined_as_list: true
  findings:
    title: profile findings
    description: The profile findings of a unit.
    range: Finding
    multivalued: true
    inlined: true
    inlined_as_list: true
  note:
    description: The reasons for an assessment or a finding.
  axis_value:
    title: profile value
    description: The value that a finding gives.
    range: AxisValue
  basis:
    title: basis
    description: 'The strength of the evidence for a finding: one of the five ascending statuses.'
    range: ConclusionStatus
  on_axis:
    description: The axis to which a value belongs.
    range: Axis

enums:
  Assessment:
    title: assessment
    description: How completely an axis or a unit is classified.
    permissible_values:
      known:
        description: It is classified in full.
        meaning: assessment:known
      partial:
        description: Some of it is classified, and gaps remain.
        meaning: assessment:partial
      absent:
        description: Evidence shows that there is nothing to classify.
        meaning: assessment:absent
      inapplicable:
        description: The axis does not apply.
        meaning: assessment:inapplicable
      uninspected:
        description: It was not looked at.
        meaning: assessment:uninspected
      not-determinable:
        description: It was looked at, and the evidence does not settle it.
        meaning: assessment:not-determinable

  Axis:
    title: axis
    description: A respect in which memories are compared.
    permissible_values:
      storage_substrate:
        description: Where remembered material is kept.
        meaning: axis:storage-substrate
      representational_form:
        description: How remembered material is expressed.
        meaning: axis:representational-form
      lineage:
        description: Where remembered material comes from.
        meaning: axis:lineage
      behavioral_authority:
        description: What remembered material does to conduct.
        meaning: axis:behavioral-authority
      write_agency:
        description: Who decides what is remembered.
        meaning: axis:write-agency
      curation_operations:
        description: How remembered material is maintained.
        meaning: axis:curation-operations
      read_back_direction:
        description: Who starts the return of remembered material.
        meaning: axis:read-back-direction
      read_back_signal:
        description: What selects the material that is pushed.
        meaning: axis:read-back-signal
      trace_learning:
        description: Whether traces turn by themselves into lasting material that shapes conduct.
        meaning: axis:trace-learning
      trace_source:
        description: Which traces the subject learns from.
        meaning: axis:trace-source

  AxisValue:
    title: profile value
    description: A value on one of the axes.
    permissible_values:
      files:
        description: Plain files.
        meaning: value:files
        annotations:
          on_axis: storage_substrate
      repo:
        description: A version-controlled repository.
        meaning: value:repo
        annotations:
          on_axis: storage_substrate
      sqlite:
        description: An SQLite database.
        meaning: value:sqlite
        annotations:
          on_axis: storage_substrate
      rdbms:
        description: An SQL database other than SQLite.
        meaning: value:rdbms
        annotations:
          on_axis: storage_substrate
      vector:
        description: A store that is searched by vector similarity.
        meaning: value:vector
        annotations:
          on_axis: storage_substrate
      graph:
        description: A store of nodes and edges.
        meaning: value:graph
        annotations:
          on_axis: storage_substrate
      kv:
        description: A key-value store.
        meaning: value:kv
        annotations:
          on_axis: storage_substrate
      in-memory:
        description: The memory of a running process.
        meaning: value:in-memory
        annotations:
          on_axis: storage_substrate
      prompt-registry:
        description: A service that manages prompts.
        meaning: value:prompt-registry
        annotations:
          on_axis: storage_substrate
      model-weights:
        description: The parameters of a model.
        meaning: value:model-weights
        annotations:
          on_axis: storage_substrate
      service-object:
        description: An object that an outside service holds.
        meaning: value:service-object
        annotations:
          on_axis: storage_substrate
      natural-language:
        description: Words that a model or a person interprets.
        meaning: value:natural-language
        annotations:
          on_axis: representational_form
      symbolic:
        description: Structure that fixed rules read.
        meaning: value:symbolic
        annotations:
          on_axis: representational_form
      parametric:
        description: Numbers among which the meaning is spread.
        meaning: value:parametric
        annotations:
          on_axis: representational_form
      authored:
        description: It is written anew.
        meaning: value:authored
        annotations:
          on_axis: lineage
      imported:
        description: It is taken in from outside.
        meaning: value:imported
        annotations:
          on_axis: lineage
      trace-extracted:
        description: It is made from records of earlier runs.
        meaning: value:trace-extracted
        annotations:
          on_axis: lineage
      other-compiled:
        description: It is made from material that is not a trace.
        meaning: value:other-compiled
        annotations:
          on_axis: lineage
      knowledge:
        description: It informs.
        meaning: value:knowledge
        annotations:
          on_axis: behavioral_authority
      instruction:
        description: It tells the agent what to do.
        meaning: value:instruction
        annotations:
          on_axis: behavioral_authority
      enforcement:
        description: It permits or refuses.
        meaning: value:enforcement
        annotations:
          on_axis: behavioral_authority
      routing:
        description: It chooses a path.
        meaning: value:routing
        annotations:
          on_axis: behavioral_authority
      validation:
        description: It tests whether something conforms.
        meaning: value:validation
        annotations:
          on_axis: behavioral_authority
      ranking:
        description: It sets what comes first.
        meaning: value:ranking
        annotations:
          on_axis: behavioral_authority
      learning:
        description: It feeds an update of the subject.
        meaning: value:learning
        annotations:
          on_axis: behavioral_authority
      manual:
        description: A person decides on that very content.
        meaning: value:manual
        annotations:
          on_axis: write_agency
      automatic:
        description: No person decides on that content.
        meaning: value:automatic
        annotations:
          on_axis: write_agency
      consolidate:
        description: It is condensed.
        meaning: value:consolidate
        annotations:
          on_axis: curation_operations
      dedup:
        description: Repeats are merged.
        meaning: value:dedup
        annotations:
          on_axis: curation_operations
      evolve:
        description: It is revised.
        meaning: value:evolve
        annotations:
          on_axis: curation_operations
      synthesize:
        description: A new assertion is drawn from it.
        meaning: value:synthesize
        annotations:
          on_axis: curation_operations
      invalidate:
        description: It is retired, and its history is kept.
        meaning: value:invalidate
        annotations:
          on_axis: curation_operations
      decay:
        description: It loses weight over time.
        meaning: value:decay
        annotations:
          on_axis: curation_operations
      promote:
        description: It is given more standing.
        meaning: value:promote
        annotations:
          on_axis: curation_operations
      pull:
        description: The consumer asks for it.
        meaning: value:pull
        annotations:
          on_axis: read_back_direction
      push:
        description: It is supplied without being asked for.
        meaning: value:push
        annotations:
          on_axis: read_back_direction
      coarse:
        description: Nothing about the present task.
        meaning: value:coarse
        annotations:
          on_axis: read_back_signal
      identifier:
        description: A matching ID.
        meaning: value:identifier
        annotations:
          on_axis: read_back_signal
      inferred-lexical:
        description: Matching words.
        meaning: value:inferred-lexical
        annotations:
          on_axis: read_back_signal
      inferred-embedding:
        description: Similar vectors.
        meaning: value:inferred-embedding
        annotations:
          on_axis: read_back_signal
      inferred-judgment:
        description: The choice of a model.
        meaning: value:inferred-judgment
        annotations:
          on_axis: read_back_signal
      'yes':
        description: They do.
        meaning: value:yes
        annotations:
          on_axis: trace_learning
      'no':
        description: A recorded search shows that they do not.
        meaning: value:no
        annotations:
          on_axis: trace_learning
      session-logs:
        description: Conversations.
        meaning: value:session-logs
        annotations:
          on_axis: trace_source
      tool-traces:
        description: Calls of tools and their results.
        meaning: value:tool-traces
        annotations:
          on_axis: trace_source
      event-streams:
        description: Separate events.
        meaning: value:event-streams
        annotations:
          on_axis: trace_source
      trajectories:
        description: Sequences of states and actions.
        meaning: value:trajectories
        annotations:
          on_axis: trace_source
