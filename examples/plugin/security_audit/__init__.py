"""Security audits: Markdown reports whose findings have a score."""

from pathlib import Path

from evigraph.extending import Bundle, Candidate, Nature, Profile


class SecurityAudit(Profile):
    name = "security_audit"
    schema = Path(__file__).parent / "schema"
    shapes = Path(__file__).parent / "shapes"

    def recognise(self, candidate: Candidate) -> Nature | None:
        is_ours = candidate.front_matter and candidate.stated_type == "security-audit"
        return Nature("report") if is_ours else None

    def read(self, path: Path) -> Bundle:
        from security_audit.reader import read_audit

        return read_audit(path)


PROFILE = SecurityAudit()
