id: https://w3id.org/evigraph/schema/analysis-vocabulary
name: analysis_vocabulary
title: Vocabularies of agentic system analyses
description: >-
  The controlled values that analyses of agent software use, other than those of the memory
  profile.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  question: https://w3id.org/evigraph/question/
  disposition: https://w3id.org/evigraph/disposition/
  tier: https://w3id.org/evigraph/tier/
  extent: https://w3id.org/evigraph/extent/
  target: https://w3id.org/evigraph/target/
  architecture: https://w3id.org/evigraph/architecture/
  function: https://w3id.org/evigraph/function/
  relation: https://w3id.org/evigraph/relation/
  candidate: https://w3id.org/evigraph/candidate/
  force: https://w3id.org/evigraph/force/
  form: https://w3id.org/evigraph/form/
  defect: https://w3id.org/evigraph/defect/
  guarantee: https://w3id.org/evigraph/guarantee/
default_prefix: eg
default_range: string
imports:
  - linkml:types

enums:
  RouteQuestion:
    title: route field
    description: The seven questions that every route answers, each in a bullet of its own.
    permissible_values:
      Immediate return:
        description: What the caller gets back at once.
        meaning: question:immediate-return
      Later read-back:
        description: What is kept and read again afterwards.
        meaning: question:later-read-back
      Delegated visibility:
        description: What a delegate or an outside service gets to see.
        meaning: question:delegated-visibility
      Selection predicate:
        description: The condition that decides what takes this route.
        meaning: question:selection-predicate
      Invalidation or expiry:
        description: When what was kept stops being used.
        meaning: question:invalidation-or-expiry
      Activation or effect:
        description: What the route changes when it is taken.
        meaning: question:activation-or-effect
      Evidence limits:
        description: What the evidence for the route leaves open.
        meaning: question:evidence-limits

  Disposition:
    title: result disposition
    description: How an analysis ended.
    permissible_values:
      complete:
        description: It was carried through, and all twelve members exist.
        meaning: disposition:complete
      blocked:
        description: It stopped because no usable source or boundary could be had.
        meaning: disposition:blocked
      out-of-scope:
        description: It stopped because the subject is not agent software.
        meaning: disposition:out-of-scope

  EvidenceTier:
    title: evidence tier
    description: What an analysis as a whole rests on.
    permissible_values:
      code-grounded:
        description: The subject's main loops were read in its code.
        meaning: tier:code-grounded
      doc-grounded:
        description: The main loops are known only from what is written about them.
        meaning: tier:doc-grounded

  BoundaryKind:
    title: boundary kind
    description: How much of the subject an analysis covers.
    permissible_values:
      whole-system:
        description: Every shipped path that matters.
        meaning: extent:whole-system
      subsystem-only:
        description: One named part.
        meaning: extent:subsystem-only
      complete artifact, partial loop:
        description: All that ships, while some of the loop it belongs to could not be inspected.
        meaning: extent:complete-artifact-partial-loop

  TargetClass:
    title: target class
    description: >-
      The usual answers to what sort of software the subject is. The list is open, so other
      answers are valid.
    permissible_values:
      enclosing runtime:
        description: It is in charge of execution.
        meaning: target:enclosing-runtime
      embedded inner runtime:
        description: It runs a loop of its own inside a host.
        meaning: target:embedded-inner-runtime
      runtime client:
        description: It starts or directs a runtime that lies elsewhere.
        meaning: target:runtime-client
      returning computation:
        description: It is called, gives a result and leaves all effects to the caller.
        meaning: target:returning-computation
      workflow:
        description: It is an arrangement of steps.
        meaning: target:workflow
      extension or tool mechanism:
        description: It adds abilities to another system.
        meaning: target:extension-or-tool-mechanism
      builder or improvement plane:
        description: It makes or alters agents.
        meaning: target:builder-or-improvement-plane
      host integration:
        description: It connects something to a host.
        meaning: target:host-integration
      memory/knowledge/context-engineering system:
        description: It keeps context and supplies it to agents.
        meaning: target:memory-system
    deprecated: The list is open, so `target_class` holds the author's own words.

  ArchitecturalStatus:
    title: architectural status
    description: >-
      How the existence of a route in the ledger is known. It never stands in for a conclusion
      status.
    permissible_values:
      implemented:
        description: The route was seen in code.
        meaning: architecture:implemented
        annotations:
          needs_layer: implementation
      observed, implementation uninspected:
        description: The route was seen running, and its code was not read.
        meaning: architecture:observed-implementation-uninspected
        annotations:
          needs_layer: observed run
      doctrine only:
        description: The route is described, and nothing more.
        meaning: architecture:doctrine-only
      no route found within boundary:
        description: Neither code, a run nor a description shows such a route.
        meaning: architecture:no-route-found-within-boundary
      not determinable:
        description: The evidence does not settle which of the others applies.
        meaning: architecture:not-determinable

  RouteFunction:
    title: route function
    description: What a route does with content, as the ledger classifies it.
    permissible_values:
      content transformation:
        description: It turns content into other content.
        meaning: function:content-transformation
      check/evidence production:
        description: It tests content, or produces evidence about it.
        meaning: function:check-evidence-production
      disposition/acceptance:
        description: It decides whether content is accepted.
        meaning: function:disposition-acceptance
      retention:
        description: It keeps content.
        meaning: function:retention
      lifecycle integration:
        description: It builds accepted content into what the subject goes on with.
        meaning: function:lifecycle-integration
      operational admission/selection/consumption:
        description: It picks content and puts it to use.
        meaning: function:operational-admission-selection-consumption
      behavior/policy adaptation:
        description: It changes how the subject will act.
        meaning: function:behavior-policy-adaptation
      lineage/freshness/recovery:
        description: It tracks where content came from or how old it is, or restores it.
        meaning: function:lineage-freshness-recovery
      other:
        description: It does something else, which is described after an em dash.
        meaning: function:other

  ContentRelation:
    title: content/update relation
    description: How the output of a route relates to its input.
    permissible_values:
      'truth-apt transformation: acquisition/import':
        description: Assertions are brought in from outside.
        meaning: relation:acquisition
      'truth-apt transformation: non-ampliative reshaping':
        description: Assertions are rearranged, and nothing is added.
        meaning: relation:reshaping
      'truth-apt transformation: entailed derivation':
        description: New assertions follow from the input.
        meaning: relation:derivation
      'truth-apt transformation: ampliative conjecture':
        description: New assertions are shown to go beyond the input.
        meaning: relation:conjecture
      'truth-apt transformation: indeterminate':
        description: Assertions result, but how they relate to the input is not settled.
        meaning: relation:indeterminate
      non-truth-apt policy/content update:
        description: Something changes that is neither true nor false, such as a setting.
        meaning: relation:update
      no content change:
        description: The content stays as it was.
        meaning: relation:no-content-change

  CandidateState:
    title: candidate state
    description: >-
      How far a specimen of content was seen to get along a route. Reports name these states
      in prose only.
    permissible_values:
      no instance observed:
        description: There was no specimen to follow.
        meaning: candidate:no-instance-observed
      not reached:
        description: The specimen stopped at an earlier phase.
        meaning: candidate:not-reached
      phase evidenced:
        description: The specimen was seen to pass this phase.
        meaning: candidate:phase-evidenced
      accepted:
        description: The specimen was seen to be accepted.
        meaning: candidate:accepted
      rejected:
        description: The specimen was seen to be turned down.
        meaning: candidate:rejected
      revised:
        description: The specimen was seen to be altered.
        meaning: candidate:revised
      failed:
        description: Work on the specimen was seen to break off.
        meaning: candidate:failed
      suspended:
        description: The specimen was seen to be set aside undecided.
        meaning: candidate:suspended
      integrated:
        description: The specimen was seen to be built on.
        meaning: candidate:integrated
      not determinable:
        description: A specimen exists, but its fate cannot be told.
        meaning: candidate:not-determinable
    deprecated: Reports name these states only in prose, so no slot takes them.

  AuthorityForce:
    title: force
    description: How binding the content on an authority path is.
    permissible_values:
      advisory:
        description: The receiver may ignore it.
        meaning: force:advisory
      ranking:
        description: It orders the receiver's options.
        meaning: force:ranking
      permissive:
        description: It allows something without requiring it.
        meaning: force:permissive
      enforcing:
        description: The receiver cannot act against it.
        meaning: force:enforcing

  ValueForm:
    title: form of value
    description: What sort of YAML value a field holds.
    permissible_values:
      text:
        description: A single value that is not blank.
        meaning: form:text
      a list:
        description: A sequence of values.
        meaning: form:list
      a mapping:
        description: Keys with values.
        meaning: form:mapping
      a whole number:
        description: An integer written without quotation marks.
        meaning: form:number
      empty:
        description: Null, or text with nothing in it.
        meaning: form:empty
      missing:
        description: The key is not there at all.
        meaning: form:missing

  RowDefect:
    title: row defect
    description: A way in which a row fails to be a proper row of its table.
    permissible_values:
      lacks an outer pipe:
        description: The row does not begin and end with a pipe, though its header does.
        meaning: defect:unclosed
      is cut off from a header and separator:
        description: >-
          A blank line or other text precedes the row, or its table has no matching separator.
        meaning: defect:detached
      stands under a repeated column name:
        description: Two columns of its table have one name.
        meaning: defect:repeated-column
      is written as a list item:
        description: A line that opens a ledger entry has a bullet.
        meaning: defect:bulleted

  GuaranteeStrength:
    title: guarantee strength
    description: How firmly a subject upholds a property.
    permissible_values:
      invariant:
        description: The subject enforces it on every path.
        meaning: guarantee:invariant
      protocol:
        description: It holds as long as all parties play their part.
        meaning: guarantee:protocol
      policy:
        description: An instruction or a setting asks for it.
        meaning: guarantee:policy
      best effort:
        description: The subject tries, and may fail.
        meaning: guarantee:best-effort
      deployment guarantee:
        description: The environment provides it; the subject does not.
        meaning: guarantee:deployment-guarantee
      no claimed guarantee:
        description: Nothing is promised.
        meaning: guarantee:no-claimed-guarantee
