import pytest
from hypothesis import given
from hypothesis import strategies as st

from gorka import Card, Classic, Hand, InvalidRecord, parse_cards
from gorka.rules.cards import spell
from tests.support import data

CASES = data("typed-cards.toml")["case"]
CAUSES = {
    "10h and th are the same card": "same_card",
    "Latin T with a Russian suit: the ace or the ten?": "latin_t_with_russian_suit",
    "Cyrillic Т with a Latin suit: the ace or the ten?": "cyrillic_t_with_latin_suit",
    "the deck has no fives": "rank_not_in_deck",
    "7 has no suit": "no_suit",
    "a hand has four cards": "not_four_cards",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_a_hand_is_dealt_from_cards_as_typed(case):
    def deal():
        return Hand.deal(Classic(), [50, 50], [case["typed"], "6h 6d 6c 6s"])

    if "means" in case:
        assert spell(deal().cards[0]) == case["means"]
    else:
        with pytest.raises(InvalidRecord) as refusal:
            deal()
        assert refusal.value.cause == CAUSES[case["refused"]]


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("A ♥ 10 ♣", "Ah Tc"),
        ("♥A♦K♣10", "Ah Kd Tc"),
        ("Т❤️\u200b К♦", "Ah Kd"),
        ("Ａｈ ９ｓ", "Ah 9s"),
        ("ТЧ-КБ/ДТ.", "Ah Kd Qc"),
        ("ДT 10K", "Qc Tc"),
        ("тчкбдквп", "Ah Kd Qc Js"),
        ("", ""),
    ],
)
def test_other_spellings(typed, means):
    assert spell(parse_cards(typed)) == means


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AK QJ", "no_suit"),
        ("Ah ♥", "no_rank"),
        ("1h", "unreadable_card"),
        ("100h", "unreadable_card"),
        ("Ax", "unreadable_card"),
        ("Тс", "cyrillic_t_with_latin_suit"),
        ("Ah ??", "unknown_card"),
    ],
)
def test_what_is_not_a_card_is_not_guessed_at(typed, cause):
    with pytest.raises(InvalidRecord) as refusal:
        parse_cards(typed)
    assert refusal.value.cause == cause


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        (["д"], ("Q",)),
        (["Т"], ("A",)),
        (["T"], ("T",)),
        (["10", " b "], ("T", "J")),
        (["6♣", "6Т", "6C"], ("6c",)),
        ("6, Д", ("6", "Q")),
        ("", ()),
    ],
)
def test_wild_cards_are_read_like_any_others(typed, means):
    assert Classic(wild=typed).wild == means


@given(st.text(max_size=12) | st.text("AKQJT10679hdcsТКДВЧБП♥♠?, ", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        cards = parse_cards(text)
    except InvalidRecord:
        return
    assert parse_cards(spell(cards)) == cards


def test_a_card_exists_once_and_never_changes():
    assert Card("Th") is parse_cards("10♥")[0]
    with pytest.raises(AttributeError):
        Card("Th").points = 11
