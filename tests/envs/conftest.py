import pytest

TABLES = [("classic", n) for n in range(2, 6)] + [("points", n) for n in range(2, 5)]


@pytest.fixture(params=TABLES, ids=str)
def table(request):
    variant, players = request.param
    return {"variant": variant, "players": players}
