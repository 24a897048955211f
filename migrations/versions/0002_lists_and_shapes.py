"""Word lists are stored once, as their entries, and memories carry the version of their shape.

It runs in one transaction, so a start that is killed leaves the old format whole.
"""

import logging
from hashlib import blake2b

import orjson
import sqlalchemy as sa
from alembic import op

from tapete.store.first_word_reader import entries_of

revision = "0002"
down_revision = "0001"

log = logging.getLogger("tapete.migrations")

HOLDERS = ("game_sessions", "challenges")
BATCH = 500  # Ids only: the settings, which may be long, are read one at a time.
KNOWN_LISTS = 10_000


def upgrade() -> None:
    op.create_table(
        "lists",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("entries", sa.Text(), nullable=False),
        sa.Column("typed", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.add_column("memories", sa.Column("shape", sa.Integer(), server_default="1", nullable=False))
    known: dict[bytes, str] = {}  # Every entrant of a challenge has its list, which is read just once.
    for table in HOLDERS:
        # In plain SQL, since Alembic would copy the whole table to give SQLite a foreign key.
        op.execute(f"ALTER TABLE {table} ADD COLUMN list_id VARCHAR REFERENCES lists (id)")
        op.create_index(f"ix_{table}_list_id", table, ["list_id"])
        _move_lists(op.get_bind(), table, known)


def _move_lists(connection: sa.Connection, table: str, known: dict[bytes, str]) -> None:
    batch = sa.text(
        f"SELECT id FROM {table} WHERE game = 'hangman' AND id > :after ORDER BY id LIMIT {BATCH}"
    )
    # As bytes from SQLite, whose driver fails on text that is not UTF-8.
    column = "CAST(settings AS BLOB)" if connection.dialect.name == "sqlite" else "settings"
    read = sa.text(f"SELECT {column} FROM {table} WHERE id = :id")
    write = sa.text(f"UPDATE {table} SET settings = :settings, list_id = :list_id WHERE id = :id")
    ids = [""]
    while ids := list(connection.scalars(batch, {"after": ids[-1]})):
        for id in ids:
            try:
                settings = orjson.loads(connection.scalar(read, {"id": id}))
                if settings["words"] is None:
                    continue
                list_id = settings["words"] = _keep_list(connection, settings["words"], known)
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                log.warning(
                    "The settings of %s %s cannot be read (%s), and stay as they are.",
                    table,
                    id,
                    type(error).__name__,
                )
                continue
            connection.execute(
                write, {"id": id, "settings": orjson.dumps(settings).decode(), "list_id": list_id}
            )


def _keep_list(connection: sa.Connection, text: str, known: dict[bytes, str]) -> str:
    typed = orjson.dumps(text)
    digest = blake2b(typed, digest_size=16).digest()
    if digest not in known:
        if len(known) == KNOWN_LISTS:
            known.clear()
        entries = orjson.dumps({"entries": entries_of(text)})
        id = blake2b(b"\n".join((b"hangman", typed, entries)), digest_size=16).hexdigest()
        connection.execute(
            sa.text("INSERT INTO lists VALUES (:id, :entries, :typed) ON CONFLICT DO NOTHING"),
            {"id": id, "entries": entries.decode(), "typed": typed.decode()},
        )
        known[digest] = id
    return known[digest]
