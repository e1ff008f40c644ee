"""The database: SQLAlchemy tables, Alembic migrations, and sessions in and out."""
