"""Values that nobody means to send, and sound ones with a part of them spoilt."""

from copy import deepcopy

from hypothesis import strategies as st

TELLING = st.sampled_from(
    [
        *("", " ", "\x00", "\ud800", "m1", "m2", "classic", "points", "book", "master", "smallest"),
        *("pass", "call", "raise 20", "raise -1", "raise " + "9" * 5000, "p2 pass", "open 1 1"),
        *("6", "6c", "Ah Ah", "?? ?? ?? ??", "Ah Kh Qh Jh", "{name}", "%s", "²", "raise ²"),
        *(0, 1, 2, -1, 5, 2**31, 2**53, 2**63, -(2**63) - 1, 10**400, 1.0, 1e400, True),
    ]
)
KEYS = st.sampled_from(["ante", "wild", "cap", "laps", "min_raise", "variant", "self", "carried"])
ANYTHING = st.recursive(
    TELLING | st.none() | st.integers() | st.floats() | st.text(max_size=40),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(KEYS | st.text(), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def spoilt(draw, sound):
    """One of these, with a few of its parts, at any depth, replaced, dropped or added."""
    value = deepcopy(draw(st.sampled_from(sound)))
    for _ in range(draw(st.sampled_from([1, 1, 2, 0]))):
        holder, key = draw(st.sampled_from(list(_places(value))))
        match draw(st.sampled_from(["replace"] * 4 + ["drop", "add"])):
            case "add" if isinstance(holder, dict):
                holder[draw(KEYS)] = draw(ANYTHING)
            case "drop" if len(holder) > 1:
                del holder[key]
            case _:
                holder[key] = draw(TELLING | ANYTHING)
    return value


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])
