"""Errors as data: a stable code, a cause and its details. The edge puts them into words."""

from typing import Any, Self


class GorkaError(Exception):
    """`code` is the stable kind of fault, `cause` the finer reason, `details` its facts."""

    def __init__(self, code: str, cause: str, /, **details: Any) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause
        self.details = details
        self.hand_number: int | None = None
        self.action_number: int | None = None

    def at(self, hand: int | None = None, action: int | None = None) -> Self:
        """Mark where in a record the fault lies, counting from 1."""
        self.hand_number = hand or self.hand_number
        self.action_number = action or self.action_number
        return self

    def __str__(self) -> str:
        places = (("hand", self.hand_number), ("action", self.action_number))
        where = "".join(f"{name} {number}: " for name, number in places if number)
        facts = ", ".join(f"{name}={_shown(value)}" for name, value in self.details.items())
        return where + self.cause.replace("_", " ") + (f" ({facts})" if facts else "")

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than `args` holds, so unpickling must skip __init__.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class InvalidRecord(GorkaError, ValueError):
    """The input makes no sense: cards, options, stacks, or an action that can't be read."""

    def __init__(self, cause: str, /, **details: Any) -> None:
        super().__init__("bad_record", cause, **details)


class IllegalAction(GorkaError):
    """The action makes sense, but not now."""

    def __init__(self, cause: str, /, **details: Any) -> None:
        has_own_code = cause in ("hand_over", "out_of_turn", "bad_amount")
        super().__init__(cause if has_own_code else "illegal_action", cause, **details)


def _shown(value: object) -> str:
    try:
        return repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"
