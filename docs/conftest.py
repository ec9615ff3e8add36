import pytest

from tests.support import extra


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name == "research.md":
            item.add_marker(pytest.mark.extra)


@pytest.fixture(autouse=True)
def adapters(request):
    if request.node.get_closest_marker("extra"):
        extra("gorka.envs.pettingzoo")
        extra("gorka.envs.openspiel")
