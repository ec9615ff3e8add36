"""The site's two pages: the game's, and the one that tries a device."""

import html
import json
from typing import Any

from gorka import page
from gorka.i18n import LANGUAGES, Words

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'"
)
_OF_A_SHEET = ("page.close", "actions.your_turn", "actions.real_table")
_OF_THE_CHECK = ("check.", "saving.", "page.title", *_OF_A_SHEET)


def pages(site: dict[str, Any]) -> dict[str, str]:
    """`site` is what net/here/site.js reads."""
    policy = " ".join([f"{_POLICY}; connect-src 'self'", *site["meeting"]["relays"]])
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    head += f'<meta name="site" content="{_attribute(site)}">'
    first = LANGUAGES[0]
    index = page.index(Words(first), site["app"], f"{first}.webmanifest", head, _waiting())
    return {"index.html": index, "check.html": _check(site["app"], head)}


def _waiting() -> str:
    """What stands there until the game draws itself, which takes no script and no other file."""
    return "".join(
        f'<p class="waiting" lang="{language}">{html.escape(words("phone.waiting"))} '
        f'<a href="check.html?lang={language}">{html.escape(words("phone.check"))}</a></p>'
        for language, words in ((each, Words(each)) for each in LANGUAGES)
    )


def _check(app: str, head: str) -> str:
    words = {
        language: {k: v for k, v in Words(language).messages.items() if k.startswith(_OF_THE_CHECK)}
        for language in LANGUAGES
    }
    links = (f'<a class="button" href="?lang={each}">{each.upper()}</a>' for each in LANGUAGES)
    gaps = {"words": _attribute(words), "no_script": Words(LANGUAGES[0])("page.no_script")}
    template = (page.WEB / "check.html").read_text(encoding="utf-8")
    return template.format(static=app, head=head, languages="".join(links), **gaps)


def _attribute(value: object) -> str:
    return html.escape(json.dumps(value, ensure_ascii=False))
