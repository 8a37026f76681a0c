"""Pasted text as lines of labelled numbers. Nothing in it is run."""

import math
import re
from dataclasses import dataclass, field

from gui.page.answers import Answer, read_answer
from gui.page.parameters import plain
from gui.text import InputError, Text

MOST_LETTERS = 200_000
MOST_NUMBERS = 20_000
COUNTER_WORDS = r"iter(?:ation)?s?|epochs?|steps?|rounds?|迭代次数|迭代|轮次|轮数|次数|步数"

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_LETTER = r"A-Za-z_\u0370-\u03ff"
_ARITHMETIC = r"(?:[-+*/×·÷^√().%\d ]|(?<=\d)e|log|ln|lg|exp|sqrt){1,200}"
# What Python, numpy, pandas and torch print around numbers.
_WRAPPING = re.compile(
    r"\b(?:np\.|numpy\.)?(?:float\d*|u?int\d+|str_|array|matrix|tensor)(?=\()"
    r"|dtype[=:] ?[\w.]+|grad_fn=<\w+>|requires_grad=\w+|shape=\([\d, ]*\)|^Name: .*",
    re.MULTILINE,
)
_WORKING = re.compile(rf"[=≈]{_ARITHMETIC}(?=[=≈])")  # the middle of "Gain = 1 − 0.5 = 0.5"
_POWER_OF_TEN = re.compile(r" ?[×x*] ?10(?:\^\(?([-−]?\d+)\)?|([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))")
_TOKEN = re.compile(
    rf"""
      (?P<counter>
          (?:(?<![{_LETTER}])(?:{COUNTER_WORDS})|^\ *(?:it|[ikt])(?=\ *=))
          [ :=\#\[]{{0,4}}\d{{1,9}}(?![.\d])(?:\ ?/\ ?\d+)?\]?(?:\ ?[次轮步]后?)?
        | 第\ *\d{{1,9}}\ *[次轮步](?:迭代)?后?
        | \d{{1,9}}\ ?(?:iterations|epochs|steps|[次轮]迭代后?)
        | ^\ *\d{{1,9}}(?=\ *:|\ +[{_LETTER}]\w*\ *[=:]))
    | (?P<call>[^\W\d]\w{{0,40}}(?:\([^()\n]{{1,80}}\)|\[\w{{1,20}}\])(?=[ \t]*[=:≈]|[ \t]+-?\d))
    | (?P<sum>(?<=[=≈])(?=[^=\n,;]{{0,200}}?(?:[*×√^]|log|ln|exp|sqrt)){_ARITHMETIC}(?=$|[,;]))
    | (?P<name>\d+(?=['"]?\ *[:=]|[^\W\d_e])|(?<=[^\W\d]\ )\d+(?=\ [^\W\d]+\ *[:=]))
    | (?P<number>[-+]?(?:{_DECIMAL}(?:/{_DECIMAL}|%)?|(?:nan|inf)\b))
    | (?P<word>[{_LETTER}][{_LETTER}\d]*|[^\W\d]+)
    | (?P<gap>(?<=[ ,])\.\.\.(?=[, ]+[-\d\[]|,?\n\ *\[))
    | (?P<open>[\[(])
    | (?P<close>[\])])
    | (?P<end>\n)
    | (?P<tab>\t)
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Written:
    """One of the student's numbers."""

    text: str
    answer: Answer
    place: int  # among all that were pasted
    column: int  # the tabs before it in its line
    row: int  # the closing brackets before it


@dataclass
class Item:
    label: str
    numbers: list[Written] = field(default_factory=list)
    bracketed: bool = False


@dataclass
class Line:
    """With the lines after it, while a bracket is open."""

    items: list[Item] = field(default_factory=list)
    counter: int | None = None  # the iteration that it names
    text: str = ""

    @property
    def numbers(self) -> list[Written]:
        return [number for item in self.items for number in item.numbers]


def lines_of(pasted: str) -> list[Line]:
    if len(pasted) > MOST_LETTERS:
        raise _too_long()
    text = _tidied(pasted)
    lines, item = [Line()], None
    line_start = label_start = depth = column = row = count = 0
    for token in _TOKEN.finditer(text):
        line = lines[-1]
        match token.lastgroup:
            case "counter":
                line.counter = int(re.findall(r"\d+", token[0])[0])
                item, depth, label_start = None, 0, token.end()
            case "number" | "sum":
                if item is None:
                    label = _label(text[label_start : token.start()])
                    item = Item(label, bracketed=depth > 0)
                    line.items.append(item)
                written = Written(token[0].strip(), _answer(token[0]), count, column, row)
                item.numbers.append(written)
                label_start, count = token.end(), count + 1
            case "call" | "word" | "name":
                item, depth = None, 0
            case "open":
                depth += 1
            case "close":
                depth, row = max(depth - 1, 0), row + (token[0] == "]" or depth == 2)
            case "tab":
                column += 1
            case "gap":
                raise InputError(
                    Text(
                        "Some numbers have been left out at “...”. Print them all, as with "
                        "print(a.tolist()), and paste again."
                    )
                )
            case "end" if not depth:
                line.text = text[line_start : token.start()]
                lines.append(Line())
                item, column = None, 0
                line_start = label_start = token.end()
    if count > MOST_NUMBERS:
        raise _too_long()
    return lines


def _too_long() -> InputError:
    return InputError(
        Text(
            "That is more than {letters:,} characters or {numbers:,} numbers. Paste the first "
            "part, or every tenth iteration.",
            letters=MOST_LETTERS,
            numbers=MOST_NUMBERS,
        )
    )


def _tidied(pasted: str) -> str:
    text = _POWER_OF_TEN.sub(lambda power: f"e{power[1] or power[2]}", pasted)
    lines = [line.replace("。", ";").rstrip() for line in text.splitlines()]
    # `plain` would strip the tabs of a first row's empty cells.
    text = plain("\n".join([";", *lines])).translate(str.maketrans("【】–", "[]-"))
    return _WORKING.sub("", _WRAPPING.sub("", text)) + "\n"


def _label(before: str) -> str:
    label = re.sub(r"[\s=:≈,;、|'\"\[{(]+$|^[-\s=:,;、|'\"\[\]{}()]+", "", before[-120:])
    return label if re.search(r"\w", label) else ""


def _answer(text: str) -> Answer:
    """Zero too has a last digit, and a program that has diverged prints inf or nan."""
    decimal = re.fullmatch(r"[-+]?(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?", text.lower())
    if decimal is None and text.lower().lstrip("+-") not in ("nan", "inf"):
        return read_answer(text)
    value = float(text)
    if decimal is None or not math.isfinite(value):
        return Answer(value)
    last_digit = float(f"1e{int(decimal[3] or 0) - len(decimal[2])}")
    return Answer(value, last_digit, len((decimal[1] + decimal[2]).lstrip("0")))
