"""Each test here runs straight against a room in memory, and over a socket on each database."""

import pytest

from tests.direct import Direct
from tests.rooms import Server

DATABASES = ("sqlite", "postgres")


@pytest.fixture(params=["direct", *(pytest.param(e, marks=pytest.mark.long) for e in DATABASES)])
def home(request):
    return request.param


@pytest.fixture
def room(request, home, closing):
    database = None if home == "direct" else request.getfixturevalue(home)

    def start(*deals, **more):
        made = Server(database.url, *deals, **more) if database else Direct(*deals, **more)
        closing.callback(made.stop)
        return made

    return start
