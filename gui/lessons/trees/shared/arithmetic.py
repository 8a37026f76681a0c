"""Impurities and gains, written out with a node's numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from algorithms.arrays import Floats
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import IMPURITIES
from gui.page.numbers import Digits
from gui.page.page import Formula
from gui.page.pieces import Fraction, Piece, Result
from gui.page.spelling import Working

MOST_TERMS = 5


def weight(value: float) -> str:
    """A count of rows, which is fractional where rows with missing values were shared out."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _joined(terms: Sequence[Sequence[Piece]], operator: str) -> list[Piece]:
    if len(terms) > MOST_TERMS:
        terms = [*terms[: MOST_TERMS - 2], ["…"], terms[-1]]
    return [piece for term in terms for piece in (operator, *term)][1:]


def _shares(amounts: Floats) -> list[Fraction]:
    total = weight(amounts.sum())
    return [Fraction(weight(amount), total) for amount in amounts if amount != 0]


def _entropy_terms(shares: Sequence[Fraction]) -> list[Piece]:
    return ["−", *_joined([[share, "log₂", share] for share in shares], "−")]


def _rho(candidate: Candidate) -> Fraction:
    known = candidate.counts.sum()
    return Fraction(weight(known), weight(known / candidate.rho))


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
        line = [f"{self.measure}(D) =", *self._terms(counts), "=", Result(self.impurity(counts))]
        if self.by_gini:
            return Formula(r"\mathrm{Gini}(D) = 1 - \sum_k p_k^2", [line], "4.5")
        return Formula(r"\mathrm{Ent}(D) = -\sum_k p_k \log_2 p_k", [line], "4.1")

    def candidate_formulas(
        self, candidate: Candidate, name: str, rivals: Sequence[Candidate]
    ) -> list[Formula]:
        fixed, average = self.digits.fixed, self._average(candidate)
        branches = r"\sum_v \frac{|D^v|}{|D|}\,\mathrm{" + self.measure + "}(D^v)"
        if self.lowest_wins(rivals):
            line = [f"Gini_index({name}) =", *average, "=", Result(fixed(candidate.after))]
            return [Formula(r"\mathrm{Gini\_index} = " + branches, [line], "4.6")]

        formulas = []
        fall: list[Piece] = [f"{fixed(candidate.before)} − (", *average, ")"]
        latex = r"\mathrm{Gain} = \mathrm{" + self.measure + "}(D) - " + branches
        number = "4.2" if candidate.split.threshold is None else "4.8"
        if candidate.rho < 1:
            formulas.append(self._known_rows(candidate))
            fall = [_rho(candidate), "× [", *fall, "]"]
            latex = r"\mathrm{Gain}(D, a) = \rho \times \mathrm{Gain}(\tilde{D}, a)"
            number = "4.12"
        line = [f"Gain({name}) =", *fall, "=", Result(fixed(candidate.gain))]
        formulas.append(Formula(latex, [line], "" if self.by_gini else number))
        if self.algorithm == "c4.5":
            formulas.append(self._ratio(candidate))
        return formulas

    def choice_latex(self, candidates: Sequence[Candidate]) -> str:
        extreme = r"\min" if self.lowest_wins(candidates) else r"\max"
        name = self.score_name(candidates).replace("_", r"\_")
        return rf"a_* = \arg{extreme}_a \mathrm{{{name}}}(D, a)"

    def _terms(self, counts: Floats) -> list[Piece]:
        """The impurity of these class counts, written out."""
        shares = _shares(counts[::-1])
        if self.by_gini:
            return ["1 −", *_joined([[share, "×", share] for share in shares], "−")]
        return _entropy_terms(shares)

    def _average(self, candidate: Candidate) -> list[Piece]:
        filled = [counts for counts in candidate.counts.T if counts.any()]
        shares = _shares(candidate.counts.sum(axis=0))
        terms: list[list[Piece]] = [
            [share, f"× {self.impurity(counts)}"]
            for share, counts in zip(shares, filled, strict=True)
        ]
        return _joined(terms, "+")

    def _known_rows(self, candidate: Candidate) -> Formula:
        latex = (
            r"\rho = \frac{\Sigma_{\tilde{D}} w_x}{\Sigma_D w_x},\ "
            r"\tilde{p}_k = \frac{\Sigma_{\tilde{D}_k} w_x}{\Sigma_{\tilde{D}} w_x}"
        )
        terms = self._terms(candidate.counts.sum(axis=1))
        lines: list[Working] = [
            ["ρ =", _rho(candidate)],
            [f"{self.measure}(D̃) =", *terms, f"= {self.digits.fixed(candidate.before)}"],
        ]
        return Formula(latex, lines, "4.9, 4.10")

    def _ratio(self, candidate: Candidate) -> Formula:
        fixed = self.digits.fixed
        terms = _entropy_terms(_shares(candidate.counts.sum(axis=0)))
        ratio = Fraction(fixed(candidate.gain), fixed(candidate.intrinsic_value))
        lines: list[Working] = [
            ["IV =", *terms, f"= {fixed(candidate.intrinsic_value)}"],
            ["Gain_ratio =", ratio, "=", Result(fixed(candidate.gain_ratio))],
        ]
        return Formula(r"\mathrm{Gain\_ratio} = \mathrm{Gain}\,/\,\mathrm{IV}", lines, "4.3, 4.4")
