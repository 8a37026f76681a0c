"""A number as a student writes it: a decimal, a fraction, a percentage or some arithmetic."""

import ast
import math
import operator
import re
from dataclasses import dataclass

from gui.page.parameters import plain
from gui.text import InputError, Text

MOST_LETTERS = 300
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_SIGNS = str.maketrans("×·⋅÷⁄[]{}【】–—", "***//()()()--")
_SUPERSCRIPTS = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_FUNCTIONS = {
    "ln": math.log,
    "log2": math.log2,
    "lg": math.log10,
    "log10": math.log10,
    "exp": math.exp,
    "sqrt": math.sqrt,
    "abs": math.fabs,
}
_NAMES = {"e": math.e, "pi": math.pi}
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,  # it overflows at once, where whole numbers would take for ever
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_TOKEN = re.compile(rf"{_NUMBER}|log2|log10|[a-z]+|\*\*|\S")


@dataclass(frozen=True)
class Answer:
    value: float
    last_digit: float = 0.0  # what the last digit of a plain decimal is worth; 0 for arithmetic
    significant: int = 0  # the digits of a plain decimal

    def is_rounding_of(self, value: float) -> bool:
        """One digit, as in "1" for 0.61, is a guess and not a rounding."""
        return self.significant > 1 and abs(self.value - value) <= self.last_digit * (0.5 + 1e-9)


def read_answer(typed: str) -> Answer:
    """Of "Gain = 1 − 0.5 = 0.5", what follows the last sign."""
    powers = re.sub(f"[{_SUPERSCRIPTS}]+", r"^(\g<0>)", typed[: MOST_LETTERS + 1])
    apart = re.sub(r"[\xbc-\xbe\u2150-\u215e]", r" \g<0>", powers)  # or 1½ would become 11/2
    text = re.split("[=≈]", plain(apart).lower().translate(_SIGNS))[-1].strip()
    if re.search(r"log(?!_?2|_?10)", text):
        raise InputError(Text("Say which logarithm: ln, log2 or lg."))
    value = _evaluated(text.replace("log_", "log")) if len(typed) <= MOST_LETTERS else None
    if value is None or not math.isfinite(value):
        raise InputError(
            Text(
                "“{typed}” cannot be read as one number. Write it like 0.471, 8/17, 47.1% or "
                "-8/17*log2(8/17).",
                typed=typed.strip()[:40],
            )
        )
    decimal = re.fullmatch(r"[+-]?(\d*)\.?(\d*)(e[+-]?\d+)?\s*%?", text)
    if decimal is None or value == 0:
        return Answer(value)
    significant = len((decimal[1] + decimal[2]).lstrip("0"))
    first_digit = math.floor(math.log10(abs(value)) + 1e-12)
    return Answer(value, 10.0 ** (first_digit - significant + 1), significant)


def _evaluated(text: str) -> float | None:
    """simpleeval walks the parsed text, and knows only the operations that it is given."""
    from simpleeval import InvalidExpression, SimpleEval  # a launch does not wait for it

    source = _as_python(text)
    if source is None:
        return None
    try:
        return float(SimpleEval(_OPERATORS, _FUNCTIONS, _NAMES).eval(source))
    except (InvalidExpression, SyntaxError, ArithmeticError, ValueError, TypeError, MemoryError):
        return None


def _as_python(text: str) -> str | None:
    """With the × and the brackets that people leave out. None where it is not arithmetic."""
    text = text.replace("√", " sqrt ").replace("π", " pi ").replace("^", "**")
    parts: list[str] = []
    before = ""
    for token in _TOKEN.findall(text):
        is_number = bool(re.fullmatch(_NUMBER, token))
        is_value = is_number or token in _NAMES
        if not (is_value or token in _FUNCTIONS or token in ("**", *"+-*/()%")):
            return None
        follows_value = before in (")", "%", *_NAMES) or bool(re.fullmatch(_NUMBER, before))
        if follows_value and is_number:  # 1 1/2 could be a sum, a product or 11/2
            return None
        if follows_value and (is_value or token in _FUNCTIONS or token == "("):
            parts.append("*")
        spelled = repr(float(token)) if is_number else token
        if token == "%" and follows_value and before != ")":
            parts[-1] = f"({parts[-1]}/100)"
        else:
            parts.append(f"({spelled})" if is_value and before in _FUNCTIONS else spelled)
        before = token
    return " ".join(parts)
