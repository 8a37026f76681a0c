"""A page's formulas and working, for the clipboard."""

from collections.abc import Sequence

from gui.page.page import Formula
from gui.page.spelling import LatexSpeller, TextSpeller


def as_text(formulas: Sequence[Formula]) -> str:
    """Only the working: the book's symbols have no form but LaTeX."""
    return "\n".join(
        TextSpeller(each.digits).text(line) for each in formulas for line in each.lines
    )


def as_latex(formulas: Sequence[Formula]) -> str:
    blocks = []
    for formula in formulas:
        lines = [formula.latex + (rf" \tag{{{formula.number}}}" if formula.number else "")]
        lines += map(LatexSpeller(formula.digits).text, formula.lines)
        blocks += [rf"\[ {line} \]" for line in lines if line]
    return "\n".join(blocks)
