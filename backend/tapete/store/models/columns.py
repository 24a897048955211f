"""Column types that the two databases need told apart."""

from sqlalchemy import BigInteger, Integer

# SQLite numbers rows only in a column declared INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")
