"""Copies everything between two databases of one schema version, each of either kind."""

import hashlib
from collections.abc import Iterator, Sequence

from sqlalchemy import (
    Connection,
    RowMapping,
    column,
    delete,
    func,
    insert,
    inspect,
    select,
    table,
)
from sqlalchemy.sql.expression import TableClause

from engine.errors import StoreError
from engine.store import tables

_ROWS_AT_ONCE = 500


def is_empty(connection: Connection) -> bool:
    return not any(_count(connection, each) for each in _tables_in(connection))


def copy_all(source: Connection, target: Connection) -> int:
    """Replaces what the target holds, and checks every row. Returns how many sessions."""
    in_order = _tables_in(source)
    for each in reversed(in_order):
        target.execute(delete(each))
    for each in in_order:
        for batch in _batches(source, each):
            target.execute(insert(each), [dict(row) for row in batch])
        if _fingerprint(source, each) != _fingerprint(target, each):
            raise StoreError(f"The copy of {each.name} differs, so nothing was changed.")
    if target.dialect.name == "postgresql":
        for numbered in (each for each in in_order if each.name == tables.weight_choices.name):
            counter = func.pg_get_serial_sequence(numbered.name, "id")
            target.execute(select(func.setval(counter, func.max(numbered.c.id))))
    return _count(target, tables.sessions)


def _tables_in(connection: Connection) -> list[TableClause]:
    """Today's tables, cut down to what that database's version has, and without the cache."""
    found = {
        name: {each["name"] for each in columns}
        for (_, name), columns in inspect(connection).get_multi_columns().items()
    }
    return [
        table(each.name, *(column(c.name, c.type) for c in each.c if c.name in found[each.name]))
        for each in tables.metadata.sorted_tables
        if each.name in found and each is not tables.outlines
    ]


def _count(connection: Connection, of: TableClause) -> int:
    return connection.execute(select(func.count()).select_from(of)).scalar_one()


def _batches(connection: Connection, of: TableClause) -> Iterator[Sequence[RowMapping]]:
    query = select(of).execution_options(yield_per=_ROWS_AT_ONCE)
    yield from connection.execute(query).mappings().partitions()


def _fingerprint(connection: Connection, of: TableClause) -> int:
    """A sum, because the two kinds of database sort text differently."""
    rows = (tuple(row.values()) for batch in _batches(connection, of) for row in batch)
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)
