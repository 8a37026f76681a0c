"""Impurities and gains, written out with a node's numbers."""

from collections.abc import Callable
from dataclasses import dataclass

from algorithms.arrays import Floats
from algorithms.trees.criteria import Criterion
from algorithms.trees.impurity import Impurity, entropy, gini
from algorithms.trees.splits import Candidate
from algorithms.trees.tree import Choice
from gui import kit
from gui.page.arithmetic import (
    Expression,
    Worked,
    beside,
    fixed,
    fraction,
    given,
    log2,
    total_over,
    worked,
)

MOST_TERMS = 5


def share_of(amount: float, amounts: Floats) -> Expression:
    return fraction(given(amount), given(amounts.sum()))


def _over_shares(term: Callable[[Expression], Expression], amounts: Floats) -> Expression:
    """Σ term(p) over the shares that are not 0."""
    present = amounts[amounts != 0]
    return total_over(lambda amount: term(share_of(amount, amounts)), present, most=MOST_TERMS)


def _entropy_terms(amounts: Floats) -> Expression:
    return -_over_shares(lambda p: beside(p, log2(p)), amounts)


def _gini_terms(amounts: Floats) -> Expression:
    return 1 - _over_shares(lambda p: p * p, amounts)


@dataclass(frozen=True)
class Measure:
    """A measure of impurity, and how it is written."""

    name: str
    of: Impurity
    terms: Callable[[Floats], Expression]
    latex: str
    number: str

    @property
    def scikit_name(self) -> str:
        return self.of.__name__

    def line(self, counts: Floats, rows: str) -> Worked:
        # Last class first, as the book puts 好瓜 before 坏瓜.
        terms = self.terms(counts[::-1])
        return worked(f"{self.name}({rows})", terms, equals=fixed(self.of(counts)))

    def formula(self, counts: Floats, rows: str = "D") -> kit.Formula:
        return kit.Formula(self.latex, [self.line(counts, rows)], self.number)


ENTROPY = Measure(
    "Ent", entropy, _entropy_terms, r"\mathrm{Ent}(D) = -\sum_k p_k \log_2 p_k", "4.1"
)
GINI = Measure("Gini", gini, _gini_terms, r"\mathrm{Gini}(D) = 1 - \sum_k p_k^2", "4.5")


def candidate_formulas(
    measure: Measure, choice: Choice, candidate: Candidate, name: str
) -> list[kit.Formula]:
    sizes = candidate.counts.sum(axis=0)

    def weighted_impurity(counts: Floats) -> Expression:
        return share_of(counts.sum(), sizes) * fixed(measure.of(counts))

    after = total_over(weighted_impurity, candidate.counts.T[sizes != 0], most=MOST_TERMS)
    after_latex = r"\sum_v \frac{|D^v|}{|D|}\,\mathrm{" + measure.name + "}(D^v)"
    if choice.criterion is Criterion.GINI_INDEX:
        line = worked(f"Gini_index({name})", after, equals=fixed(candidate.after))
        return [kit.Formula(r"\mathrm{Gini\_index} = " + after_latex, [line], "4.6")]

    formulas = []
    gain = fixed(candidate.before) - after
    latex = r"\mathrm{Gain} = \mathrm{" + measure.name + "}(D) - " + after_latex
    number = "4.2" if candidate.split.threshold is None else "4.8"
    if candidate.rho < 1:
        rho = share_of(sizes.sum(), choice.node.counts)
        formulas.append(_known_rows(measure, candidate, rho))
        gain = rho * gain
        latex, number = r"\mathrm{Gain}(D, a) = \rho \times \mathrm{Gain}(\tilde{D}, a)", "4.12"
    line = worked(f"Gain({name})", gain, equals=fixed(candidate.gain))
    formulas.append(kit.Formula(latex, [line], "" if measure is GINI else number))
    if choice.criterion is Criterion.GAIN_RATIO:
        formulas.append(_gain_ratio(candidate))
    return formulas


def _known_rows(measure: Measure, candidate: Candidate, rho: Expression) -> kit.Formula:
    latex = (
        r"\rho = \frac{\Sigma_{\tilde{D}} w_x}{\Sigma_D w_x},\ "
        r"\tilde{p}_k = \frac{\Sigma_{\tilde{D}_k} w_x}{\Sigma_{\tilde{D}} w_x}"
    )
    lines = [
        worked("ρ", rho, equals=fixed(candidate.rho)),
        measure.line(candidate.counts.sum(axis=1), "D̃"),
    ]
    return kit.Formula(latex, lines, "4.9, 4.10")


def _gain_ratio(candidate: Candidate) -> kit.Formula:
    gain, intrinsic_value = fixed(candidate.gain), fixed(candidate.intrinsic_value)
    lines = [
        worked("IV", _entropy_terms(candidate.counts.sum(axis=0)), equals=intrinsic_value),
        worked("Gain_ratio", fraction(gain, intrinsic_value), equals=fixed(candidate.gain_ratio)),
    ]
    return kit.Formula(r"\mathrm{Gain\_ratio} = \mathrm{Gain}\,/\,\mathrm{IV}", lines, "4.3, 4.4")
