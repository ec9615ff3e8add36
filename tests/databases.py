"""A new database of either kind for a test, and the ways in which it can fail."""

import os
import secrets
import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from tests.support import missing


class Sqlite:
    shared = False

    def __init__(self, path):
        self.path, self.url = path, str(path)

    def sql(self, statement):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(statement).fetchall()

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.path)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def gone(self):
        elsewhere = self.path.rename(self.path.with_name("elsewhere"))
        yield
        assert not self.path.exists()
        elsewhere.rename(self.path)

    @contextmanager
    def full(self, process):
        """As the process sees it: none of its files may grow, or be written past a first page."""
        resource = pytest.importorskip("resource")
        if not hasattr(resource, "prlimit"):
            missing("only Linux can limit another process's files")
        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        yield
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)


class Postgres:
    shared = True

    def __init__(self, options=""):
        self._server = os.environ.get("GORKA_TEST_POSTGRES")
        if not self._server:
            missing("no PostgreSQL: run under .ci/services, or give a URL in GORKA_TEST_POSTGRES")
        self.name = f"gorka_test_{secrets.token_hex(6)}"
        url = sa.make_url(self._server).set(database=self.name)
        self.url = url.render_as_string(hide_password=False)
        self._run(self._server, f"CREATE DATABASE {self.name} {options}")

    def sql(self, statement):
        return self._run(self.url, statement)

    def connect(self, **options):
        import psycopg

        return psycopg.connect(self.url, **options)

    @contextmanager
    def locked(self):
        with self.connect() as db:
            db.execute("LOCK events IN EXCLUSIVE MODE")
            yield

    @contextmanager
    def gone(self):
        self._run(self._server, f"ALTER DATABASE {self.name} ALLOW_CONNECTIONS false")
        self.cut_off("true")
        yield
        self._run(self._server, f"ALTER DATABASE {self.name} ALLOW_CONNECTIONS true")

    @contextmanager
    def full(self, process):
        """With the error that PostgreSQL gives then. The disk is shared with other tests."""
        self.sql("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room();
            CREATE TRIGGER no_room BEFORE INSERT ON presence EXECUTE FUNCTION no_room()
        """)
        yield
        self.sql("DROP FUNCTION no_room CASCADE")

    def cut_off(self, which):
        ours = f"SELECT pid FROM pg_stat_activity WHERE datname = '{self.name}' AND {which}"
        kill = f"SELECT pg_terminate_backend(pid, 5000) FROM ({ours}) AS ours"
        self._run(self._server if which == "true" else self.url, kill)

    def drop(self):
        self._run(self._server, f"DROP DATABASE {self.name} WITH (FORCE)")

    def _run(self, url, statement):
        import psycopg

        with psycopg.connect(url, autocommit=True) as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else []


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def sqlite(tmp_path):
    return Sqlite(tmp_path / "room.db")


@pytest.fixture
def postgres(closing):
    made = Postgres()
    closing.callback(made.drop)
    return made
