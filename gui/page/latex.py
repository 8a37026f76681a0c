"""Text with mathematical signs in it, as LaTeX. Users' names stay text."""

import re

from gui.page.pieces import Fraction, Matrix, Result

_SIGNS = {
    "−": "-", "×": r"\times ", "·": r"\cdot ", "…": r"\dots ", "⋮": r"\vdots ", "⋱": r"\ddots ",
    "≈": r"\approx ", "π": r"\pi ", "θ": r"\theta ", "Δ": r"\Delta ", "±": r"\pm ", "←": r"\gets ",
    "≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "→": r"\to ", "∞": r"\infty ", "√": r"\surd ",
    "∂": r"\partial ", "∇": r"\nabla ", "′": "'", "⌊": r"\lfloor ", "⌋": r"\rfloor ", "‖": r"\|",
    "β": r"\beta ", "γ": r"\gamma ", "η": r"\eta ", "λ": r"\lambda ", "μ": r"\mu ", "ρ": r"\rho ",
    "σ": r"\sigma ", "Σ": r"\Sigma ", "ℓ": r"\ell ", "ŷ": r"\hat{y}", "x̂": r"\hat{x}",
    "r̃": r"\tilde{r}", "ᵀ": r"{}^{\mathrm{T}}", "%": r"\%",
}  # fmt: skip
_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_ESCAPES = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    **{sign: "\\" + sign for sign in "{}$&#_"},
}
_MATHEMATICS = re.compile(rf"({'|'.join(_SIGNS)}|[₀-₉]+|[⁻⁰¹²³⁴-⁹]+|[0-9.]+|[-+=<>()\[\]/|])")


def of_piece(piece: str | Fraction | Matrix | Result) -> str:
    match piece:
        case Fraction():
            return rf"\frac{{{_inline(piece.top)}}}{{{_inline(piece.bottom)}}}"
        case Matrix():
            rows = r" \\ ".join(" & ".join(map(_inline, row)) for row in piece.rows)
            return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
        case Result():
            return _inline(piece.text)
    return _inline(piece)


def _inline(text: str) -> str:
    """The split puts words at even positions and mathematics at odd ones."""
    parts = _MATHEMATICS.split(text)
    return "".join(
        _sign(part) if position % 2 else _words(part) for position, part in enumerate(parts)
    )


def _sign(sign: str) -> str:
    if (lowered := sign.translate(_LOWERED)) != sign:
        return f"_{{{lowered}}}"
    if (raised := sign.translate(_RAISED)) != sign:
        return f"^{{{raised}}}"
    return _SIGNS.get(sign, sign)


def _words(words: str) -> str:
    if re.fullmatch(r"[\s,]*[A-Za-z]?[\s,]*", words):
        return words
    return rf"\text{{{''.join(_ESCAPES.get(letter, letter) for letter in words)}}}"
