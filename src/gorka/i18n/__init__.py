"""Everything that is said to people. Each language is a folder: its messages and its rules."""

from gorka.i18n.words import LANGUAGES, Words, system_language

__all__ = ["LANGUAGES", "Words", "system_language"]
