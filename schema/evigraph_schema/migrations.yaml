# How data from an earlier version of the schema is read today.

versions: ["1.0", "1.1"]

# A class that has become abstract, and the class that its direct instances are now.
narrowed_classes:
  Claim: AnalysisClaim

# Standard properties that `--infer` once repeated a slot in. They said too much, and are dropped.
withdrawn_mappings:
  part_of: http://purl.org/dc/terms/isPartOf
  cites_source: http://purl.org/spar/cito/citesAsEvidence
