"""What earlier releases stored of a table, brought to today's shape as it is opened.

Each event says its version, but those of version 1 didn't. Only this module knows an old shape.
"""

from contextlib import suppress
from typing import Any
from zlib import crc32

from msgspec import Raw, json

from gorka.bots.hill import HILL

VERSION = 2
MARK = "v"
_RENAMED = {"night": "scoresheet", "earlier_nights": "earlier_scoresheets"}
_STEPS = """move skip next start rebuy went_blind name_winners enter_cards end_evening sit_out
sit_in leave add_person swap_chairs configure last_round play_on pause remove join"""
"""Those that undo has a name for. In version 1, any command could be a step."""


def version_of(parts: dict[str, Raw]) -> int:
    return json.decode(parts.get(MARK, b"1"), type=int)


def migrated(parts: dict[str, Raw]) -> dict[str, Raw]:
    """The parts of one event, or of several of one version that have been laid over each other."""
    if (version := version_of(parts)) == VERSION:
        return parts
    if version != 1:
        raise ValueError(f"a table of the unknown version {version}")
    return json.decode(_from_version_1(json.encode(parts).decode()), type=dict[str, Raw])


def shared_phones(event: str) -> list[set[str]]:
    """Who shared each, if this event, the latest with the members, is of version 1.

    The hands of that version don't say who shared a phone, so they need `migrated_hand`.
    """
    parts = json.decode(event, type=dict)
    return [] if MARK in parts else _phones(parts["members"])


def migrated_hand(stored: str, phones: list[set[str]]) -> str:
    """A damaged one stays as it is."""
    with suppress(ValueError, LookupError, TypeError):
        data = json.decode(stored, type=dict)
        is_sound = data.pop("crc32") == crc32(json.encode(data))
        if is_sound and (covered := _covered(data["record"]["players"], phones)):
            data["covered"] = covered
            return json.encode(data | {"crc32": crc32(json.encode(data))}).decode()
    return stored


def _phones(members: list[dict[str, Any]]) -> list[set[str]]:
    keys = {each["key"] for each in members} - {None}
    phones = ({each["id"] for each in members if each["key"] == key} for key in keys)
    return [each for each in phones if len(each) > 1]


def _covered(players: list[str], phones: list[set[str]]) -> list[str]:
    together = (phone for phone in phones if len(phone.intersection(players)) > 1)
    return sorted(set(players) & set().union(*together))


def _from_version_1(event: str) -> str:
    parts = {_RENAMED.get(name, name): part for name, part in json.decode(event).items()}
    if parts.pop("real_deck", False):
        parts["dealing"] = "real"
    with_format = [parts.get(name) for name in ("settings", "wanted", "scoresheet")]
    for part in filter(None, [*with_format, *parts.get("earlier_scoresheets", ())]):
        part.setdefault("format", "evening")
    phones = _phones(parts.get("members", []))
    if phones and "dealt" in parts:
        parts["dealt"]["covered"] = _covered(parts.get("players", []), phones)
    for member in parts.get("members", ()):
        member.pop("unhurried", None)
        if any(member["id"] in phone for phone in phones):
            member["removed"] = False  # or he could be back at his shared phone, and unable to move
    for step in parts.get("steps_back", ()):
        step["command"] = step["command"] if step["command"] in _STEPS.split() else "other_step"
        step["event"] = _from_version_1(step["event"])
    if parts.get("undealt"):
        parts["undealt"] = _from_version_1(parts["undealt"])
    if "members" in parts and "ledger" in parts:
        parts["rung"] = _rung(parts)
        if parts["rung"] and parts.get("contest"):
            first_hand = parts["dealt"]["number"] - parts["hands_dealt"] + 1
            parts["contest"]["climb"] = {"rung": parts["rung"], "first_hand": first_hand}
    return json.encode(parts | {MARK: VERSION}).decode()


def _rung(parts: dict[str, Any]) -> str | None:
    """Each was 12 hands of classic, against its character and the one below."""
    seated = {each["name"] for each in parts["ledger"] if each["seat"] is not None}
    bots = sorted(each.get("bot") or "" for each in parts["members"] if each["id"] in seated)
    agreed = (parts.get("contest") or {}).get("agreed") or parts.get("settings", {})
    match = agreed.get("variant"), agreed.get("format"), (agreed.get("rounds") or 0) * len(bots)
    climb = (*HILL, "master")
    rungs = {name: sorted(("", name, *climb[:height][-1:])) for height, name in enumerate(climb)}
    found = next((name for name, players in rungs.items() if players == bots), None)
    return found if match == ("classic", "rounds", 12) else None
