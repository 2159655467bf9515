id: https://example.org/security/
name: security_audit
description: Security findings with a score.
prefixes:
  sec: https://example.org/security/
default_prefix: sec

classes:
  Audit:
    description: A report on the security of one commit.
    is_a: Report
  Vulnerability:
    description: A record of one way in which the audited code can be abused.
    is_a: Record
    slots: [score, triage]
    slot_usage:
      score:
        required: true

slots:
  score:
    description: How grave the finding is, from 0 to 10.
    range: float
    minimum_value: 0
    maximum_value: 10
  triage:
    description: What the maintainers made of the finding.
    range: Triage

enums:
  Triage:
    description: What maintainers can make of a finding.
    permissible_values:
      open:
        description: Nobody has judged it yet.
        meaning: sec:open
      confirmed:
        description: The maintainers agree with it.
        meaning: sec:confirmed
      disputed:
        description: The maintainers do not agree with it.
        meaning: sec:disputed
