"""Numbers as each language writes them."""

from gorka.i18n.words import Words


def decimal(words: Words, value: float, places: int, sign: str = "") -> str:
    return f"{value:{sign}.{places}f}".replace(".", words("decimal_mark")).replace("-", "−")


def percent(words: Words, share: float, places: int = 0) -> str:
    """Never rounded to a certainty that isn't one."""
    least, text = 10**-places, decimal(words, 100 * share, places)
    if 0 < 100 * share < least:
        text = "<" + decimal(words, least, places)
    if 0 < 100 - 100 * share < least:
        text = ">" + decimal(words, 100 - least, places)
    return words("percent", value=text)


def chips(words: Words, value: float, ante: int, signed: bool = False) -> str:
    """An average number of chips, to about a hundredth of the ante and no finer than is of use."""
    places = 0 if abs(value) >= 100 or ante >= 100 else 1 if abs(value) >= 10 or ante >= 10 else 2
    if abs(value) >= 10 and not signed:  # in a sentence
        places = 0
    return decimal(words, value, places, "+" * signed) if round(value, places) else "0"
