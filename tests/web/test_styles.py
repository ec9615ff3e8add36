"""What the style sheets must not do."""

import re

from gorka.page import WEB


def restyling_everything(css):
    """A browser finds what `:has` may change by its subject's name. With none, it restyles all."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL).replace(":has(", "%has(")
    while (bare := re.sub(r"\(([^()]*)\)", lambda e: "%has" * ("%has" in e[1]), css)) != css:
        css = bare.replace(":is", ".is")
    selectors = (e.strip() for rule in re.findall(r"([^{};]+)\{", css) for e in rule.split(","))
    return [each for each in selectors if re.search(r"%has.*\s[:*]\S*$", each, re.DOTALL)]


def test_no_rule_makes_every_change_restyle_the_whole_page():
    assert restyling_everything("a:has(b, .c) .d > :nth-child(1), a:has(> :empty) .d { top: 0 }")
    sheets = (each.read_text("utf-8") for each in (WEB / "css").glob("*.css"))
    assert [each for sheet in sheets for each in restyling_everything(sheet)] == []
