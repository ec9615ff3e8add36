import logging

import pytest

from gorka.server import logs
from gorka.server.logs import log, start_logging


@pytest.fixture
def written(capsys, monkeypatch):
    monkeypatch.setattr(log, "level", log.level)

    def after(deed):
        with monkeypatch.context() as patch:
            patch.setattr(logging.root, "handlers", [])
            start_logging(verbose=False)
            deed()
        return capsys.readouterr().err

    return after


def test_an_exception_is_logged_without_its_text(written):
    def fail():
        cards = " ".join(["Ah", "9h"])
        try:
            raise ValueError(cards)
        except ValueError:
            log.exception("a command failed\ntask: %s", cards)

    text = written(fail)
    assert ("ERROR a command failed: ValueError" in text, "in fail" in text) == (True, True)
    assert "Ah 9h" not in text


def test_a_flood_is_logged_once_and_hides_nobody_else(written):
    addresses = ["pest"] * 1000 + ["other"] + list(range(1000))
    lines = written(
        lambda: [log.warning("%s was refused", each) for each in addresses]
    ).splitlines()
    assert [line.split()[3] for line in lines[:3]] == ["pest", "other", "0"]
    assert len(lines) == logs.MOST_OF_A_KIND
