from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.store.base import schema


async def test_the_migrations_build_exactly_the_models(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema())
        )
    assert differences == [], "run `python -m migrations NAME`"
