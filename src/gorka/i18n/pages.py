"""The pages of rules and of the guide as HTML, for a browser."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml

from gorka import InvalidRecord
from gorka.i18n.guide import GUIDES, filled
from gorka.i18n.words import Words
from gorka.rules.cards import parse_cards, spell

_RULES = ("common", "classic", "points", "classic-brief", "points-brief", "faraway")
PAGES = (*_RULES, *GUIDES.values())


@cache
def as_html(language: str, page: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.add_render_rule("code_inline", _cards_or_code)
    markdown.add_render_rule("th_open", _without_style)
    markdown.add_render_rule("td_open", _without_style)
    words = Words(language)
    text = filled(words, words.rules_page(page))
    return str(markdown.render(text.replace(" —", "\N{NO-BREAK SPACE}—")))


def _without_style(_: object, tokens: Any, index: int, *__: object) -> str:
    """The page's policy forbids the attribute that would align a column."""
    return f"<{tokens[index].tag}>"


def _cards_or_code(_: object, tokens: Any, index: int, *__: object) -> str:
    """Cards in backticks are marked for the page to draw."""
    content = tokens[index].content
    try:
        return f'<span data-cards="{spell(parse_cards(content))}"></span>'
    except InvalidRecord:
        return f"<code>{escapeHtml(content)}</code>"
