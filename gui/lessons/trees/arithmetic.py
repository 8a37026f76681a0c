"""Impurities and gains, written out with a node's numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import IMPURITIES
from gui.page.numbers import Digits
from gui.page.page import Formula, Fraction, Piece, Result

MOST_TERMS = 5


def weight(value: float) -> str:
    """A count of rows, which is fractional where rows with missing values were shared out."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _joined(terms: Sequence[Sequence[Piece]], operator: str) -> list[Piece]:
    if len(terms) > MOST_TERMS:
        terms = [*terms[: MOST_TERMS - 2], ["…"], terms[-1]]
    return [piece for term in terms for piece in (operator, *term)][1:]


@dataclass(frozen=True)
class Arithmetic:
    algorithm: str
    digits: Digits

    @property
    def by_gini(self) -> bool:
        return self.algorithm in ("cart", "gini")

    @property
    def measure(self) -> str:
        return "Gini" if self.by_gini else "Ent"

    def impurity(self, counts: Floats) -> str:
        return self.digits.fixed(float(IMPURITIES[self.algorithm](counts)))

    def lowest_wins(self, candidates: Sequence[Candidate]) -> bool:
        """The Gini index can be compared as it is only if every candidate saw the same rows."""
        return self.by_gini and all(candidate.rho == 1 for candidate in candidates)

    def score_name(self, candidates: Sequence[Candidate]) -> str:
        if self.algorithm == "c4.5":
            return "Gain_ratio"
        return "Gini_index" if self.lowest_wins(candidates) else "Gain"

    def score(self, candidate: Candidate, candidates: Sequence[Candidate]) -> float:
        if self.algorithm == "c4.5":
            return candidate.gain_ratio
        return candidate.after if self.lowest_wins(candidates) else candidate.gain

    def impurity_formula(self, counts: Floats) -> Formula:
        total = weight(counts.sum())
        shares = [Fraction(weight(count), total) for count in counts[::-1] if count > 0]
        result = Result(self.impurity(counts))
        if self.by_gini:
            squares = _joined([[share, "×", share] for share in shares], "−")
            latex = r"\mathrm{Gini}(D) = 1 - \sum_k p_k^2"
            return Formula(latex, [["Gini(D) = 1 −", *squares, "=", result]], "4.5")
        terms = _joined([[share, "log₂", share] for share in shares], "−")
        latex = r"\mathrm{Ent}(D) = -\sum_k p_k \log_2 p_k"
        return Formula(latex, [["Ent(D) = −", *terms, "=", result]], "4.1")

    def candidate_formulas(
        self, candidate: Candidate, name: str, rivals: Sequence[Candidate]
    ) -> list[Formula]:
        fixed, sizes = self.digits.fixed, candidate.counts.sum(axis=0)
        shares = [Fraction(weight(size), weight(sizes.sum())) for size in sizes]
        filled = np.flatnonzero(sizes).tolist()
        average = _joined(
            [[shares[v], f"× {self.impurity(candidate.counts[:, v])}"] for v in filled], "+"
        )
        branches = r"\sum_v \frac{|D^v|}{|D|}\,\mathrm{" + self.measure + "}(D^v)"
        if self.lowest_wins(rivals):
            line = [f"Gini_index({name}) =", *average, "=", Result(fixed(candidate.after))]
            return [Formula(r"\mathrm{Gini\_index} = " + branches, [line], "4.6")]

        fall: list[Piece] = [f"{fixed(candidate.before)} − (", *average, ")"]
        latex = r"\mathrm{Gain} = \mathrm{" + self.measure + "}(D) - " + branches
        number = "4.2" if candidate.split.threshold is None else "4.8"
        if candidate.rho < 1:
            rho = Fraction(weight(sizes.sum()), weight(sizes.sum() / candidate.rho))
            fall = [rho, "× [", *fall, "]"]
            latex, number = (
                r"\mathrm{Gain}(D, a) = \rho \times \mathrm{Gain}(\tilde{D}, a)",
                "4.9, 4.12",
            )
        line = [f"Gain({name}) =", *fall, "=", Result(fixed(candidate.gain))]
        formulas = [Formula(latex, [line], "" if self.by_gini else number)]
        if self.algorithm == "c4.5":
            terms = _joined([[shares[v], "log₂", shares[v]] for v in filled], "−")
            ratio = Fraction(fixed(candidate.gain), fixed(candidate.intrinsic_value))
            lines: list[Sequence[Piece]] = [
                ["IV = −", *terms, f"= {fixed(candidate.intrinsic_value)}"],
                ["Gain_ratio =", ratio, "=", Result(fixed(candidate.gain_ratio))],
            ]
            formulas.append(
                Formula(r"\mathrm{Gain\_ratio} = \mathrm{Gain}\,/\,\mathrm{IV}", lines, "4.3, 4.4")
            )
        return formulas

    def choice_latex(self, candidates: Sequence[Candidate]) -> str:
        extreme = r"\min" if self.lowest_wins(candidates) else r"\max"
        name = self.score_name(candidates).replace("_", r"\_")
        return rf"a_* = \arg{extreme}_a \mathrm{{{name}}}(D, a)"
