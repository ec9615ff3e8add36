"""Whatever a file holds, it is read or refused in words, and what is read can be written."""

import tomllib
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import assume, given
from hypothesis import strategies as st

from gorka import GorkaError, read_records, write_records
from gorka.i18n import LANGUAGES, Words
from gorka.i18n.faults import explain
from tests.fuzzing import spoilt
from tests.support import DATA, examples

SOUND = tomllib.loads((DATA / "examples.toml").read_text(encoding="utf-8"))["hand"]
FILES = [tomli_w.dumps({"hand": [hand]}).encode() for hand in SOUND]


def read_or_refuse(data):
    try:
        records = read_records(data)
    except GorkaError as error:
        assert all(explain(Words(language), error) for language in LANGUAGES)  # noqa: PT017
    else:
        assert not records or read_records(write_records(records)) == records


@pytest.mark.long
@examples(1500)
@given(spoilt(SOUND))
def test_a_record_with_any_value_anywhere(hand):
    text = None
    with suppress(TypeError):  # TOML has no null
        text = tomli_w.dumps({"hand": [hand]})
    assume(text)
    read_or_refuse(text)


@examples(1000)
@given(st.sampled_from(FILES), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=6))
def test_a_file_with_any_bytes_anywhere(file, start, length, noise):
    start %= len(file)
    read_or_refuse(file[:start] + noise + file[start + length :])
