# A rule is an error or it is off.
extends: recommended
rules:
  recommended:
    level: error
  standard_naming:
    level: error
    # Controlled values are spelt as reports spell them.
    exclude_type: [permissible_value]
  canonical_prefixes:
    # Short names such as `role` and `status` are ours, whatever a prefix registry gives them to.
    level: disabled
