"""Finds keys, and takes them out of a provider's words, where they may come back escaped, encoded or partly masked."""

import html
import os
import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.options import JudgeOptions, ModelOptions

_HIDDEN = "[key]"
_WORD = re.compile(r"""[^\s"',]+""")
_ESCAPE = re.compile(r"\\{1,16}(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(?=/))")
_KEY_PARAMETER = re.compile(r"key|token|secret|sig|auth|pass|code", re.IGNORECASE)
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z]).{20,}")
_NEVER = "(?!)"


def key_in(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"the key in {variable} holds a line break or a character outside ASCII")
    return key


def default_keys() -> list[str]:
    variables = ModelOptions.model_fields["api_key_var"].default, JudgeOptions().judge_api_key_var
    return [os.environ.get(variable, "").strip() for variable in variables]


def keys_in_url(url: str) -> list[str]:
    """A login, and each parameter or step of the path that is named or looks like a key."""
    parts = urlsplit(url)
    found = [value for name, value in parse_qsl(parts.query) if _KEY_PARAMETER.search(name) or _RANDOM.match(value)]
    found += filter(_RANDOM.match, parts.path.split("/"))
    if "@" in parts.netloc:
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        found += [password or user, b64encode(f"{user}:{password}".encode()).decode()]
    return found


class Redactor:
    """Replaces each word that shows part of a key."""

    def __init__(self, keys: Iterable[str]) -> None:
        given = [key for key in keys if key]
        # In an error, a word too many costs nothing, so four characters from either end of a key are enough.
        in_errors = [r"\bsk-[\w*.-]{6}", *(rf"(?<!\w){re.escape(key)}(?!\w)" for key in given)]
        for key in (key for key in given if len(key) >= 6):
            in_errors += [*_fragments(key, 6), re.escape(key[:4]), re.escape(key[-4:])]
        # In a reply it would change the grade, so placeholders such as "none" or "anything" are left alone.
        in_replies = [_NEVER]
        for key in (key for key in given if len(key) >= (16 if key.isalpha() else 8)):
            start, end = re.escape(key[:3]), re.escape(key[-4:])
            masked = rf"{start}\S{{0,40}}?(?:[*…•]|\.\.\.)\S{{0,200}}?{end}|\*{{4}}\S{{0,8}}{end}"
            in_replies += [*_fragments(key, min(12, len(key))), masked]
        self._in_errors, self._in_replies = re.compile("|".join(in_errors)), re.compile("|".join(in_replies))

    def error(self, text: str) -> str:
        return _without(self._in_errors, text)

    def reply(self, document: Any) -> Any:
        """For the decoded JSON of a response that succeeded."""
        if isinstance(document, dict):
            return {name: self.reply(value) for name, value in document.items()}
        if isinstance(document, list):
            return list(map(self.reply, document))
        return _without(self._in_replies, document) if isinstance(document, str) else document


def _fragments(key: str, length: int) -> list[str]:
    return [re.escape(key[at : at + length]) for at in range(len(key) - length + 1)]


def _without(pattern: re.Pattern[str], text: str) -> str:
    def shows_key(words: str) -> bool:
        return bool(pattern.search(words) or pattern.search(_unescaped(words)))

    return _WORD.sub(lambda word: _HIDDEN if shows_key(word[0]) else word[0], text) if shows_key(text) else text


def _unescaped(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2]
        return chr(int(code, 16)) if code else ""

    return html.unescape(unquote(_ESCAPE.sub(character, text)))
