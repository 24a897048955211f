"""Word lists are stored once, as their entries, and memories carry the version of their shape."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
