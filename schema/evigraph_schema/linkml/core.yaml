id: https://w3id.org/evigraph/schema/core
name: core
title: Evidence-backed reports
description: >-
  What every evidence-backed report has, whoever publishes it: files, statements, sources, quotations,
  claims, supersessions and limits.
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  layer: https://w3id.org/evigraph/layer/
  status: https://w3id.org/evigraph/status/
  guarantee: https://w3id.org/evigraph/guarantee/
  limit: https://w3id.org/evigraph/limit/
  fault: https://w3id.org/evigraph/fault/
  phrase: https://w3id.org/evigraph/phrase/
  cito: http://purl.org/spar/cito/
  dcterms: http://purl.org/dc/terms/
  doap: http://usefulinc.com/ns/doap#
  oa: http://www.w3.org/ns/oa#
  obo: http://purl.obolibrary.org/obo/
  prov: http://www.w3.org/ns/prov#
  rdfs: http://www.w3.org/2000/01/rdf-schema#
  sdo: https://schema.org/
  skos: http://www.w3.org/2004/02/skos/core#
default_prefix: eg
default_range: string
imports:
  - linkml:types
  - record_vocabulary

subsets:
  derived:
    description: >-
      Filled in by reasoning. No converter writes these, and no input may assert them.

  observed:
    description: >-
      Facts that the checker finds by opening a source. They are present only where the source
      was given.

classes:
  Node:
    description: >-
      Anything with a name of its own in the graph, and where one exists, its place in a file.
    abstract: true
    slots:
      - id
      - type
      - in_file
      - line
      - column
      - end_line
      - end_column
      - has_finding
      - breaks

  Term:
    description: >-
      One value of a controlled vocabulary, with the facts about it that rules consult.
    is_a: Node
    abstract: true
    slots:
      - label
    broad_mappings:
      - skos:Concept

  PlainTerm:
    description: A controlled value that has at most a rank and a need for evidence.
    is_a: Term
    slots:
      - strength
      - needs_layer

  Bundle:
    description: >-
      Reports that are read and judged together. References resolve inside a bundle and never
      outside it.
    is_a: Node
    abstract: true
    slots:
      - schema_version
      - subject_name
      - reports
      - mentioned_records

  Collection:
    description: >-
      Several bundles in one YAML or JSON file. They stay apart in every other respect.
    is_a: Node
    slots:
      - schema_version
      - bundles

  Standalone:
    description: A bundle of one report that was read without the reports it refers to.
    is_a: Bundle

  File:
    description: A file that belongs to a bundle.
    is_a: Node
    abstract: true
    slots:
      - path
      - sha256
      - read_faults
      - phrases
    slot_usage:
      path:
        required: true

  Report:
    description: A document that makes statements about a subject and says what they rest on.
    is_a: File
    abstract: true
    slots:
      - title
      - description
      - sections
      - passages
      - records
      - sources
      - supersessions
      - limits
      - anchor_names
    broad_mappings:
      - prov:Entity
      - sdo:CreativeWork

  ReadFault:
    description: The reason why a file, or its YAML part, could not be read.
    is_a: Node
    slots:
      - fault_kind
      - text
    slot_usage:
      fault_kind:
        required: true

  Section:
    description: >-
      A heading and the text below it, up to the next heading of its own or a higher rank.
    is_a: Node
    slots:
      - heading
      - level
      - section
      - is_empty
      - fills
      - follows
    slot_usage:
      heading:
        required: true
      level:
        required: true

  Statement:
    description: >-
      A unit of a report that says something, together with the evidence written inside it. Each
      piece of text belongs to one statement only.
    is_a: Node
    abstract: true
    slots:
      - text
      - section
      - citations
      - source_references
      - anchors
      - links
      - quotations
      - statuses
      - guarantees
      - phrases
      - containments
      - cites
      - cites_source

  Passage:
    description: >-
      A paragraph, list item, table row or heading that is not part of a more specific statement.
    is_a: Statement
    slots:
      - assesses
      - takes_up
      - mentions_conflict

  Referent:
    description: A record as others refer to it, whether or not its declaration is at hand.
    is_a: Node
    mixin: true
    children_are_mutually_disjoint: true
    slots:
      - record_id
      - record_kind
      - analyst
      - part_of
      - superseded_by
      - within
      - contains
      - replaced_by
      - replaces
      - has_part
      - annotated_by
      - limited_by
      - inherits
      - depends_on
    slot_usage:
      record_id:
        required: true

  Record:
    description: >-
      A finding that a report declares under an ID, so that other statements can cite it.
    is_a: Statement
    abstract: true
    mixins:
      - Referent
    children_are_mutually_disjoint: true
    slots:
      - label
      - builds_on
      - compared_with
      - heading
      - filed_under
      - addresses
      - names_status
    broad_mappings:
      - prov:Entity

  Claim:
    description: >-
      Something that the subject is said to do or to be. The record holds the assertion and its
      origin, and does not vouch for it.
    is_a: Record
    close_mappings:
      - sdo:Claim
      - obo:SEPIO_0000001

  MentionedRecord:
    description: >-
      A record that is named in a bundle but not declared in it. Nothing is known of it beyond
      what its ID spells out.
    is_a: Node
    mixins:
      - Referent
    slots:
      - resolves_to

  Citation:
    description: >-
      One place where a statement points at a record. It exists whether or not the record does.
    is_a: Node
    slots:
      - cited_id
      - refers_to
      - link_label
      - link_file
      - fragment
      - target_report
      - in_column
      - expected_kind
      - is_repeated
      - is_comparison
    slot_usage:
      cited_id:
        required: true

  Source:
    description: >-
      Material that was consulted as evidence, with an identity and the version that was seen.
    is_a: Statement
    abstract: true
    slots:
      - source_id
      - identity
      - revision
      - layers
      - repository
      - origin
      - code_repository
      - version_id
    broad_mappings:
      - prov:Entity
    related_mappings:
      - doap:GitRepository
      - sdo:SoftwareSourceCode

  SourceReference:
    description: One place where a statement names a source by its ID, registered or not.
    is_a: Node
    slots:
      - source_id
      - refers_to_source
      - register
    slot_usage:
      source_id:
        required: true

  SourceAnchor:
    description: A file or folder of a source that a statement names, in a code span or a link.
    is_a: Node
    slots:
      - source_path
      - revision
      - repository
      - line_ranges
      - is_link
      - plainly_cited
      - path_found
      - similar_path
      - content_id
      - source_gap
    slot_usage:
      source_path:
        required: true

  Link:
    description: A link to a local file that is not a citation.
    is_a: Node
    slots:
      - destination
      - link_file
      - fragment
      - leaves_folder
      - target_found
      - target_report
      - heading_found
      - prescribed_target
    slot_usage:
      destination:
        required: true

  Quotation:
    description: >-
      Words copied from a source, with an attribution. Finding them in the source shows that they
      occur there, and nothing about what they support.
    is_a: Node
    slots:
      - text
      - attribution
      - source_path
      - revision
      - repository
      - line_ranges
      - quoted_source
      - path_found
      - similar_path
      - ranges_fit
      - occurrences
      - occurrences_in_file
      - found_at_line
      - found_in
      - nearest_passage
      - difference
      - content_id
      - source_gap
      - cuts_number
    broad_mappings:
      - oa:SpecificResource
      - prov:Entity
    close_mappings:
      - sdo:Quotation

  Containment:
    description: One Part of line.
    is_a: Node
    slots:
      - container
      - is_indented

  Status:
    description: How far the evidence carries a statement on one layer.
    is_a: Node
    slots:
      - status
      - status_layer
      - written
      - is_field
      - opens_line

  Guarantee:
    description: A statement of how firmly the subject upholds some property.
    is_a: Node
    slots:
      - guarantee_strength
      - written

  Phrase:
    description: >-
      Wording that the format reserves or forbids, kept so that a rule can point at it.
    is_a: Node
    slots:
      - phrase_kind
      - written
      - proper_spelling
    slot_usage:
      phrase_kind:
        required: true

  Supersession:
    description: >-
      The statement that one record gives way to one or more others. The old record stays, with
      all its findings.
    is_a: Statement
    slots:
      - superseded
      - successors
      - rationale
      - continued_in
      - names_status
    slot_usage:
      superseded:
        required: true
      successors:
        required: true

  Limit:
    description: >-
      A known bound on what a report shows, which readers may live with provided that they are
      told.
    is_a: Statement
    slots:
      - restricts
      - names_axis
      - limit_kind

slots:
  id:
    description: The IRI of the node.
    range: uriorcurie
    identifier: true
  type:
    description: The most specific class of the node.
    designates_type: true
  in_file:
    description: The file in which this is written.
    range: File
  line:
    description: The line on which this starts, counting from 1.
    range: integer
    minimum_value: 1
  column:
    description: The character at which this starts in its line, counting from 1.
    range: integer
    minimum_value: 1
  end_line:
    description: The line on which the marked span ends.
    range: integer
    minimum_value: 1
  end_column:
    description: The character just after the marked span.
    range: integer
    minimum_value: 1
  label:
    description: A short name for people to read.
    broad_mappings:
      - rdfs:label
  strength:
    description: >-
      The rank of a status among those that ascend; a higher number needs stronger evidence.
    range: integer
  needs_layer:
    description: The layer of evidence without which a status may not be given.
    range: EvidenceLayer
  schema_version:
    description: The version of this schema that the data follows.
  bundles:
    description: The bundles of a collection.
    range: Bundle
    multivalued: true
    inlined: true
    inlined_as_list: true
  subject_name:
    description: >-
      What to call a bundle in a list: the system that it analyses, or else the title of its first
      report.
  reports:
    description: The reports in a bundle.
    range: Report
    multivalued: true
    inlined: true
    inlined_as_list: true
  mentioned_records:
    description: The records that a bundle names without declaring them.
    range: MentionedRecord
    multivalued: true
    inlined: true
    inlined_as_list: true
  path:
    description: The name of a file, relative to the folder of its bundle.
  sha256:
    title: sha256
    description: A SHA-256 digest, as 64 lowercase hexadecimal digits.
    pattern: ^[0-9a-f]{64}$
  read_faults:
    description: What stood in the way of reading the file.
    range: ReadFault
    multivalued: true
    inlined: true
    inlined_as_list: true
  fault_kind:
    description: The stage at which reading failed.
    range: FaultKind
  title:
    description: The text of the report's opening heading.
    broad_mappings:
      - dcterms:title
  description:
    description: The report's own summary of itself.
    broad_mappings:
      - dcterms:description
  sections:
    description: The headings of a report, at every rank.
    range: Section
    multivalued: true
    inlined: true
    inlined_as_list: true
  passages:
    description: The running text of a report.
    range: Passage
    multivalued: true
    inlined: true
    inlined_as_list: true
  records:
    description: The records that a report declares.
    range: Record
    multivalued: true
    inlined: true
    inlined_as_list: true
  sources:
    description: The sources that a report registers.
    range: Source
    multivalued: true
    inlined: true
    inlined_as_list: true
  supersessions:
    description: The supersessions that a report states.
    range: Supersession
    multivalued: true
    inlined: true
    inlined_as_list: true
  limits:
    description: The limits that a report states.
    range: Limit
    multivalued: true
    inlined: true
    inlined_as_list: true
  heading:
    description: The text of a heading.
  level:
    description: The rank of a heading, 1 being the title.
    range: integer
    minimum_value: 1
    maximum_value: 6
  section:
    description: The heading of the second-rank section in which this lies.
  fills:
    description: The heading that the report's role calls for, and that this section supplies.
    range: Node
  follows:
    description: 'For a section that the role calls for: the last such section before it.'
    range: Section
  is_empty:
    description: True when nothing is written below the heading.
    range: boolean
  text:
    description: >-
      The words. Those of a quotation keep their lines and indentation. Elsewhere markup is removed,
      and each run of white space is made one space.
  citations:
    description: The places in a statement that point at records.
    range: Citation
    multivalued: true
    inlined: true
    inlined_as_list: true
  source_references:
    description: The places in a statement that name a source ID.
    range: SourceReference
    multivalued: true
    inlined: true
    inlined_as_list: true
  anchors:
    description: The source files and folders that a statement names.
    range: SourceAnchor
    multivalued: true
    inlined: true
    inlined_as_list: true
  links:
    description: The local links of a statement, other than citations.
    range: Link
    multivalued: true
    inlined: true
    inlined_as_list: true
  quotations:
    description: The quotations inside a statement.
    range: Quotation
    multivalued: true
    inlined: true
    inlined_as_list: true
    broad_mappings:
      - dcterms:hasPart
  statuses:
    description: The statuses that a statement gives.
    range: Status
    multivalued: true
    inlined: true
    inlined_as_list: true
  guarantees:
    description: The guarantees that a statement describes.
    range: Guarantee
    multivalued: true
    inlined: true
    inlined_as_list: true
  phrases:
    description: Reserved or forbidden wording inside a statement or a file.
    range: Phrase
    multivalued: true
    inlined: true
    inlined_as_list: true
  cites:
    description: >-
      A record that the statement cites in its own words. A record does not cite its container, nor
      one that it is only compared with.
    range: Referent
    multivalued: true
    broad_mappings:
      - cito:cites
  cites_source:
    description: A registered source that the statement names in its own words.
    range: Source
    multivalued: true
    broad_mappings:
      - cito:citesAsEvidence
      - cito:cites
    close_mappings:
      - obo:SEPIO_0000189
  assesses:
    description: A record on which a passage of a verification passes judgement.
    range: Referent
    multivalued: true
    broad_mappings:
      - cito:reviews
  takes_up:
    description: >-
      An unresolved conflict that a passage of a verification discusses. It is inferred from wording
      and shared citations.
    range: Statement
    multivalued: true
  mentions_conflict:
    description: >-
      True when a passage of a verification speaks of a conflict without denying that there is
      one.
    range: boolean
  record_id:
    description: The ID of a record, unique in its bundle.
    broad_mappings:
      - dcterms:identifier
  record_kind:
    description: The kind of record that the ID spells out.
    range: RecordKind
  analyst:
    description: The report that the prefix of the ID assigns the record to.
    range: MemberRole
  part_of:
    description: The record that this one is declared to be a part of.
    range: Referent
    multivalued: true
    broad_mappings:
      - dcterms:isPartOf
  superseded_by:
    description: A record that is declared to take the place of this one.
    range: Referent
    multivalued: true
    broad_mappings:
      - dcterms:isReplacedBy
  builds_on:
    description: Another record that this record's declaration cites, other than to compare.
    range: Referent
    multivalued: true
    broad_mappings:
      - cito:cites
  compared_with:
    description: A record that this record's declaration sets itself beside, or apart from.
    range: Referent
    multivalued: true
  is_comparison:
    description: True when a record cites under a label of comparison, such as "Distinct from".
    range: boolean
  anchor_names:
    description: The names that a report's HTML gives to places in it, with `id` or `name`.
    multivalued: true
  resolves_to:
    description: >-
      The IRI under which another report of the same run declares the mentioned record.
    range: uriorcurie
  cited_id:
    description: The ID of the record that a citation means.
  refers_to:
    description: The record, declared or only mentioned, that a citation means.
    range: Referent
  link_label:
    description: The text that a link shows.
  link_file:
    description: The file that a link leads to, relative to the folder of the bundle.
  fragment:
    description: The part of a link's destination after the number sign.
  target_report:
    description: >-
      The report in which the reference must resolve. It is missing when that report could not
      be read.
    range: Report
  is_repeated:
    description: True when an earlier entry of the same list of records names the same record.
    range: boolean
  in_column:
    description: The prescribed column of a table in which the citation stands.
  expected_kind:
    description: The kind of record that belongs in the table column where the citation stands.
    range: RecordKind
  source_id:
    description: The short name under which a source is registered and cited.
    broad_mappings:
      - dcterms:identifier
  identity:
    description: What a source is, usually as its address.
  revision:
    description: >-
      Which version of a source is meant: a commit, a digest or the label of a capture.
  layers:
    title: evidence layer
    description: The kinds of evidence that a source supplies.
    range: EvidenceLayer
    multivalued: true
  repository:
    description: >-
      The address of a source in one spelling for all, so that references to it can be compared
      and joined.
  origin:
    description: >-
      The address of what a source is one version of, as written and in its common spelling.
    range: uriorcurie
    multivalued: true
    broad_mappings:
      - dcterms:isVersionOf
      - prov:specializationOf
  code_repository:
    description: The same address, where the source is a repository of code.
    range: uriorcurie
    multivalued: true
    broad_mappings:
      - sdo:codeRepository
  version_id:
    description: >-
      A name for the exact version that anyone can work out: the SWHID or the address of a commit,
      or the digest of a capture.
    range: uriorcurie
    multivalued: true
  content_id:
    description: The SWHID of the file's content at the pinned version.
    range: uriorcurie
    in_subset:
      - observed
  refers_to_source:
    description: The registered source that a reference names.
    range: Source
  register:
    description: >-
      The report that holds the list of sources. It is missing when that list could not be read.
    range: Report
  source_path:
    description: A path inside a source, without line numbers.
  line_ranges:
    description: The lines of a source file that are meant, such as 5 or 5-9,20-22.
  is_link:
    description: True when the anchor is an address rather than a code span.
    range: boolean
  plainly_cited:
    description: >-
      True when wording and position leave no doubt that the text is offered as a file of the
      source.
    range: boolean
  destination:
    description: The destination of a link, as written.
  leaves_folder:
    description: True when a relative link leads out of the folder of its bundle.
    range: boolean
  target_found:
    description: >-
      Whether the file that a link leads to exists. It is missing when that cannot be told.
    range: boolean
  heading_found:
    description: Whether the linked report has the heading that the fragment names.
    range: boolean
  prescribed_target:
    description: >-
      The heading, or the role of an unread member, that a link means and the format calls for.
  attribution:
    description: What follows the hyphens or the dash that close a quotation, as written.
  quoted_source:
    description: The source that is quoted.
    range: Source
    broad_mappings:
      - oa:hasSource
      - prov:wasQuotedFrom
  path_found:
    description: Whether the source holds the path at the pinned version.
    range: boolean
    in_subset:
      - observed
  similar_path:
    description: The path in the source that is most like one that was not found.
    in_subset:
      - observed
  ranges_fit:
    description: Whether every line range lies inside the file.
    range: boolean
    in_subset:
      - observed
  occurrences:
    description: >-
      How often the quoted words occur in the lines that the attribution names, overlaps included.
    range: integer
    minimum_value: 0
    in_subset:
      - observed
  occurrences_in_file:
    description: How often the quoted words occur in the whole file.
    range: integer
    minimum_value: 0
    in_subset:
      - observed
  found_at_line:
    description: A line of the source file on which the quoted words begin.
    range: integer
    multivalued: true
    in_subset:
      - observed
  found_in:
    description: Another file of the source that holds the quoted words.
    in_subset:
      - observed
  nearest_passage:
    description: >-
      The stretch of the source file that is most like a quotation that was not found.
    in_subset:
      - observed
  difference:
    description: The words in which a quotation and its nearest passage differ.
    in_subset:
      - observed
  source_gap:
    description: Why a file could not be looked into although its source was at hand.
    in_subset:
      - observed
  cuts_number:
    description: The number in the source inside which a quotation begins or ends.
    in_subset:
      - observed
  proper_spelling:
    description: The Markdown that the format prescribes in place of a near miss.
  status:
    title: conclusion status
    description: The controlled value of a status.
    range: ConclusionStatus
  status_layer:
    description: >-
      What a status is about, in the author's words made lowercase, such as implementation or
      operation.
    multivalued: true
  written:
    description: The words as they stand in the file, whether or not they are valid.
  is_field:
    description: >-
      True when a status has a line or bullet to itself, rather than standing in running text.
    range: boolean
  opens_line:
    description: True when a status begins a paragraph or a bullet, or has a line to itself.
    range: boolean
  guarantee_strength:
    title: guarantee strength
    description: The controlled value with which a guarantee is described.
    range: GuaranteeStrength
  phrase_kind:
    description: Which reserved or forbidden wording this is.
    range: PhraseKind
  superseded:
    description: The record that gives way.
    range: Referent
  successors:
    description: The records that take its place. More than one makes a split.
    range: Referent
    multivalued: true
  names_axis:
    description: An axis of a profile that the limit names.
    multivalued: true
  limit_kind:
    title: kind of limit
    description: What sort of bound a limit is, where a rule depends on that.
    range: LimitKind
  scope:
    description: What is covered, and what is left out.
  restricts:
    description: A record whose findings a limit bounds.
    range: Referent
    multivalued: true
  rationale:
    description: What a supersession's own paragraph says after its first sentence.
  continued_in:
    description: >-
      The passages that follow an amendment before the next amendment, conflict or heading.
    range: Statement
    multivalued: true
  names_status:
    description: A status word that occurs anywhere in the statement or its continuation.
    range: ConclusionStatus
    multivalued: true
  filed_under:
    description: The third-rank heading below which a record is declared.
  containments:
    description: The Part of lines of a statement.
    range: Containment
    multivalued: true
    inlined: true
    inlined_as_list: true
  addresses:
    description: A topic that the declaration labels, or has a cue word for.
    range: Topic
    multivalued: true
  container:
    description: A record that a Part of line cites.
    range: Referent
    multivalued: true
  is_indented:
    description: True when the line is indented or is a list item.
    range: boolean
  position:
    description: The place of an item among its fellows, counting from 1.
    range: integer
    minimum_value: 1
  within:
    description: A record that contains this one, directly or through others.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  contains:
    description: A record that lies inside this one, directly or through others.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  replaced_by:
    description: A record that supersedes this one, directly or through a chain.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  replaces:
    description: A record that this one supersedes, directly or through a chain.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  has_part:
    description: A record that is declared to be a part of this one.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  annotated_by:
    description: An annotation that another analyst made on this record.
    range: Statement
    multivalued: true
    in_subset:
      - derived
  limited_by:
    description: A limit that touches this record.
    range: Limit
    multivalued: true
    in_subset:
      - derived
  has_finding:
    description: >-
      A status, quotation, annotation, part or limit that belongs to this record or statement
      itself.
    range: Node
    multivalued: true
    in_subset:
      - derived
  inherits:
    description: >-
      A finding of a record that this one supersedes. It stays the older record's finding and
      never becomes evidence for this one.
    range: Node
    multivalued: true
    in_subset:
      - derived
  depends_on:
    description: A record that this record's declaration cites, directly or through others.
    range: Referent
    multivalued: true
    in_subset:
      - derived
  breaks:
    description: A class or property whose axiom this node contradicts.
    range: uriorcurie
    multivalued: true
    in_subset:
      - derived

enums:
  EvidenceLayer:
    title: evidence layer
    description: >-
      The kind of evidence that a source supplies, which bounds what can be concluded from it.
    permissible_values:
      implementation:
        description: >-
          Code that was read. It can establish what is possible and what is connected. It cannot
          establish that anything ran, or with what result.
        meaning: layer:implementation
      doctrine/design:
        description: >-
          Documentation, prompts and other statements of intent. They can establish what the makers
          say. They cannot establish that the code does it.
        meaning: layer:doctrine-design
        related_mappings:
          - obo:ECO_0000204
      reported operation:
        description: >-
          Somebody's account of a run whose trace is not available. It can establish that a result
          was reported. It cannot establish that the result occurred.
        meaning: layer:reported-operation
      observed run:
        description: >-
          A trace or artefact of an execution that a reader can inspect. It can establish that
          something happened in that run. It cannot establish why, or that it happens in general.
        meaning: layer:observed-run
      causal experiment:
        description: >-
          An intervention with a comparison, under a known design. It can establish that a factor
          made a difference under those conditions. It cannot establish the same outside them.
        meaning: layer:causal-experiment
        close_mappings:
          - obo:ECO_0000006
    related_mappings:
      - obo:ECO_0000000

  ConclusionStatus:
    title: conclusion status
    description: How far the evidence carries a conclusion.
    permissible_values:
      absent:
        description: A search with stated bounds was made and found nothing.
        meaning: status:absent
      inapplicable:
        description: The question does not arise, for a stated reason.
        meaning: status:inapplicable
      uninspected:
        description: Nobody looked. This says nothing either way.
        meaning: status:uninspected
      claimed:
        description: Documentation or a report of a run says so.
        meaning: status:claimed
        annotations:
          strength: 1
      afforded:
        description: The code makes it possible, though no shipped path need use it.
        meaning: status:afforded
        annotations:
          strength: 2
          needs_layer: implementation
      wired:
        description: The code connects it on a path that ships.
        meaning: status:wired
        annotations:
          strength: 3
          needs_layer: implementation
      observed:
        description: It was seen in a run that can be inspected.
        meaning: status:observed
        annotations:
          strength: 4
          needs_layer: observed run
      causally supported:
        description: An experiment shows that it makes the difference.
        meaning: status:causally-supported
        annotations:
          strength: 5
          needs_layer: causal experiment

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

  LimitKind:
    title: kind of limit
    description: What sort of bound a limit is.
    permissible_values:
      single cases:
        description: >-
          The evidence is a few cases, which show neither how common a thing is nor that it holds
          elsewhere.
        meaning: limit:single-cases
      not run:
        description: Something that could have been executed was not.
        meaning: limit:not-run
      out of scope:
        description: Something near the claim was not examined.
        meaning: limit:out-of-scope

  FaultKind:
    title: read fault
    description: The stage at which a file could not be read.
    permissible_values:
      access:
        description: >-
          The file could not be opened, is not an ordinary file, or exceeds a stated limit.
        meaning: fault:access
      encoding:
        description: The bytes are not UTF-8 text.
        meaning: fault:encoding
      markdown:
        description: The Markdown has a code fence that never ends, or is nested too deeply.
        meaning: fault:markdown
      yaml:
        description: The YAML of the file, or of its front matter, is missing or does not parse.
        meaning: fault:yaml

  PhraseKind:
    title: phrase kind
    description: Wording that the format reserves or forbids.
    permissible_values:
      source range:
        description: >-
          Two source IDs, or one and a number, joined so as to stand for all between them.
        meaning: phrase:source-range
      impossible date:
        description: Text in the form of a date that names no day of the calendar.
        meaning: phrase:impossible-date
      pending validation:
        description: A line left from drafting, saying that validation is still to come.
        meaning: phrase:pending-validation
      stray amendment:
        description: The sentence of a supersession in a place where it does not take effect.
        meaning: phrase:stray-amendment
      malformed reference:
        description: An entry in a list of records that is not a file name and a fragment.
        meaning: phrase:malformed-reference
      unattributed quote:
        description: A block quote that no attribution closes.
        meaning: phrase:unattributed-quote
      unknown layer:
        description: A short item in a list of evidence layers that names none of them.
        meaning: phrase:unknown-layer
      unquoted answer:
        description: A yes or no without quotation marks, which YAML reads as a truth value.
        meaning: phrase:unquoted-answer
      stray text:
        description: Text in a section that admits only a list or the word none.
        meaning: phrase:stray-text
      near miss:
        description: A construct of the format in another spelling, which is read as it is meant.
        meaning: phrase:near-miss
      open fence:
        description: The opening of a code fence that is never closed.
        meaning: phrase:open-fence
      failed citation:
        description: A record ID in the brackets of a link that Markdown does not take for one.
        meaning: phrase:failed-citation
      open comment:
        description: The opening of an HTML comment that is never closed.
        meaning: phrase:open-comment
      indented syntax:
        description: A citation or a declaration that is indented as code, seemingly by accident.
        meaning: phrase:indented-syntax
      indented example:
        description: Record syntax in indented code that the line above introduces.
        meaning: phrase:indented-example
      credential:
        description: An address that holds a password or a token.
        meaning: phrase:credential
