"""What one cell says: a number, nothing, or a word."""

import math
import re
import unicodedata

CURRENCIES = "$€£¥￥"
OTHER_MARK = {".": ",", ",": "."}

_MISSING_SIGNS = {"", "?", "-", "--", "–", "—", "——", "/"}
_MISSING_WORDS = {"na", "n/a", "n.a.", "nan", "<na>", "null", "none", "缺失"}
_SHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
_MISSING = _MISSING_SIGNS | _MISSING_WORDS | _SHEET_ERRORS

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")
_LOOK_ALIKES = str.maketrans("−–。’", "--.'", CURRENCIES)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def _number_pattern(mark: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{OTHER_MARK[mark]} ']\d{{3}})+"
    return re.compile(
        rf"(?P<sign>[-+]?)(?=[{mark}]?\d)(?P<whole>{grouped}|\d*)(?:[{mark}](?P<fraction>\d*))?"
        r"(?:[eE](?P<exponent>[-+]?\d{1,4}))? ?(?P<percent>%?)"
    )


_NUMBER_PATTERNS = {mark: _number_pattern(mark) for mark in OTHER_MARK}


def tidy(text: str) -> str:
    """Without stray spaces and invisible characters."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def category_key(text: str) -> str:
    """Equal for two spellings of one category."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def is_missing(text: str) -> bool:
    return category_key(text) in _MISSING


def parse_cell(text: str, decimal_mark: str = ".") -> float | None:
    """The number in a cell, NaN for a missing marker, None for anything else.

    `decimal_mark` only settles 1,234 and 1.234: both 0,5 and 0.5 can mean just one thing.
    The result may be infinite.
    """
    if decimal_mark == "." or "." not in text:
        try:
            # float() would take the code 1_2 for twelve.
            return None if "_" in text else float(text)
        except ValueError:
            pass
    key = category_key(text)
    if key in _MISSING:
        return math.nan
    if "，" in text:  # typed between two numbers, never inside one
        return None
    plain = key.translate(_LOOK_ALIKES).strip()
    for mark in (decimal_mark, OTHER_MARK[decimal_mark]):
        if match := _NUMBER_PATTERNS[mark].fullmatch(plain):
            return _value_of(match)
    return None


def _value_of(match: re.Match[str]) -> float:
    whole = re.sub(r"\D", "", match["whole"])
    exponent = int(match["exponent"] or 0) - (2 if match["percent"] else 0)
    return float(f"{match['sign']}{whole}.{match['fraction'] or 0}e{exponent}")


def is_number(text: str) -> bool:
    value = parse_cell(text)
    return value is not None and not math.isnan(value)


def is_word(text: str) -> bool:
    return parse_cell(text) is None


def protect(text: str) -> str:
    """Put an apostrophe before text that would pass for a formula, a number or a missing cell."""
    return f"'{text}" if _needs_protection(text) else text


def unprotect(text: str) -> str:
    if text.startswith("'") and text.strip("' ") and _needs_protection(text):
        return text[1:]
    return text


def _needs_protection(text: str) -> bool:
    bare = tidy(text).lstrip("' ")
    return bool(bare) and (bare.startswith(_FORMULA_STARTS) or not is_word(bare))


def spelling_key(word: str) -> str:
    """The same for two words that differ only in case or by a full stop."""
    return category_key(word).rstrip(".。")
