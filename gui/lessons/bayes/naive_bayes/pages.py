"""The pages of the naive Bayes lesson that come before and after the single factors."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.bayes.conditionals import WordShares
from gui import kit
from gui.lessons.bayes.naive_bayes import figures
from gui.lessons.bayes.naive_bayes.factor_pages import power_text
from gui.lessons.bayes.naive_bayes.settings import SMOOTH
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared import counting, data_view, logarithms, wording
from gui.page.arithmetic import Worked, fraction, named, number, product_over, stated, total_over
from gui.text import _

RULE = r"h(x) = \arg\max_c P(c) \prod_i P(x_i \mid c)"
POSTERIOR = r"P(c \mid x) = \frac{P(c)\,P(x \mid c)}{\sum_k P(k)\,P(x \mid k)}"
MOST_SPELLED = 4  # on the first page
STRONG_CORRELATION = 0.8


def matching(lesson: State) -> kit.Page:
    counts = figures.matches_left(lesson)
    name = _("Rows that match on {n} {n:feature|features}", n=len(counts) - 1)
    return kit.Page(
        _("Few rows match on everything"),
        _("The more features must match the new sample, the fewer rows tend to be left."),
        [data_view.whole(lesson), figures.rows_left(lesson, counts)],
        [kit.Formula("", [stated(name, counts[-1].sum())])],
    )


def assumption(lesson: State) -> kit.Page:
    sample, conditionals = lesson.sample, lesson.model.conditionals_

    def spelled(feature: int) -> str:
        if isinstance(conditionals[feature], WordShares):
            return f"θ({lesson.samples.names[feature]} | c){power_text(sample.values[feature])}"
        return f"P({lesson.condition(feature)} | c)"

    factors = list(map(spelled, sample.known[:MOST_SPELLED]))
    first, *later = factors + ["…"] * (len(sample.known) > MOST_SPELLED) or ["1"]
    has_words = any(isinstance(each, WordShares) for each in conditionals)
    relation = "∝" if has_words else "="  # the orders of the words are not counted
    lines = [f"P(x | c) {relation} {first}", *(f"× {each}" for each in later)]
    return kit.Page(
        _("One feature at a time"),
        _(
            "So assume that the features are independent within each class. Then each can be "
            "counted on its own, over all the rows of the class."
        ),
        [data_view.by_class(lesson, gaussians=True)],
        [kit.Formula(r"P(c \mid x) = \frac{P(c)}{P(x)} \prod_i P(x_i \mid c)", lines, "7.14")],
    )


def prior(lesson: State) -> kit.Page:
    samples, model = lesson.samples, lesson.model
    bars = kit.class_chart("priors", _("Priors"), samples, model.prior_.P, lesson.digits.fixed)
    return replace(
        counting.prior_page(lesson, [counting.class_shares(lesson), bars], model.smoothing),
        quantities=counting.prior_quantities(lesson),
        notes=wording.omitted_class_notes(samples),
    )


def rest(lesson: State, opened: int) -> kit.Page:
    """All the factors together, of which so many had steps of their own."""
    done = len(lesson.factors)
    title = _("All the factors")
    caption = _(
        "Each factor shifts the balance towards the class in which its value is more usual."
    )
    if opened < done:
        title = _("The other {n} features", n=done - opened)
        caption = _("Each brings one more factor, in the same way.")
    table = figures.factor_table(lesson, done, listed=done if done < wording.MOST_FACTORS else 2)
    values = {"log_products": lesson.log_joint}
    answer = kit.Formula("", [wording.answer_line(lesson)])
    return kit.Page(
        title, caption, [figures.running_result(lesson)], [answer], table, values=values
    )


def product(lesson: State) -> kit.Page:
    samples = lesson.samples
    texts = [logarithms.text_from_log(each, lesson.digits) for each in lesson.log_joint]
    products = logarithms.from_logs(lesson.log_joint)
    quantities = []
    for label in lesson.likeliest:
        name, key = str(samples.classes[label]), f"product({wording.class_key(samples, label)})"
        quantities.append(kit.Quantity(key, name, float(products[label]), texts[label]))
    return kit.Page(
        _("Multiply them up"),
        _("Each class's score is its prior times all its factors."),
        [data_view.by_class(lesson, texts, gaussians=True)],
        [kit.Formula(RULE, [_product_line(lesson, label) for label in lesson.likeliest], "7.15")],
        values={"products": products},
        quantities=quantities,
    )


def logs(lesson: State) -> kit.Page:
    lines = []
    for label in lesson.likeliest:
        terms = _log_terms(lesson, label)
        added = total_over(number, terms, most=wording.most_shown(terms))
        lines.append(lesson.class_line(label, added, equals=lesson.log_joint[label]))
    caption = _(
        "With hundreds of features a product can be too small for a computer. Adding "
        "logarithms ranks the classes the same, and is safe."
    )
    if not lesson.impossible and lesson.log_joint.max() < figures.LOG_SMALLEST:
        caption = _(
            "Every product here is below 5×10⁻³²⁴, which a computer rounds to 0. The sums of "
            "the logarithms can still be compared."
        )
    return kit.Page(
        _("Add logarithms instead"),
        caption,
        [figures.log_sums(lesson)],
        [kit.Formula(r"\ln P(c) + \sum_i \ln P(x_i \mid c)", lines)],
        values={"log_products": lesson.log_joint},
    )


def decision(lesson: State) -> kit.Page:
    if lesson.impossible:
        return kit.Page(
            _("Every product is zero"),
            _(
                "Each class has a count of zero, so the posteriors are 0/0. Only the priors "
                "are left to go by, and they say “{name}”.",
                name=lesson.answer,
            ),
            [figures.running_result(lesson)],
            [kit.Formula("", [["P(c | x) =", fraction(0, 0)]])],
            notes=wording.tie_notes(lesson.samples, lesson.posteriors),
            offers=[SMOOTH],
            alarm=True,
        )
    caption = _("The largest product wins. Divided by their sum, the products are the posteriors.")
    data = data_view.by_class(lesson, lit=lesson.samples.y == lesson.winner, decided=True)
    formula = kit.Formula(POSTERIOR, wording.posterior_lines(lesson))
    page = wording.decision_page(lesson, caption, [data, figures.running_result(lesson)], formula)
    return replace(page, offers=_smoothing_offers(lesson))


def result(lesson: State) -> kit.Page:
    return kit.Page(
        _("The naive Bayes classifier"),
        _("The same products classify any sample. Here they are tried on every row."),
        [data_view.judged(lesson), figures.running_result(lesson)],
        [wording.summary(lesson)],
        values={"accuracy": lesson.accuracy},
        notes=_dependence_notes(lesson),
        offers=_smoothing_offers(lesson),
    )


def _smoothing_offers(lesson: State) -> list[kit.Offer]:
    return [SMOOTH] if np.isneginf(lesson.log_joint).any() else []


def _log_terms(lesson: State, label: int) -> list[float]:
    """Of the prior and of each factor that is used."""
    used = [each.log_likelihood[0, label] for each in lesson.factors if each.used[0]]
    return [lesson.log_products[0, label], *used]


def _product_line(lesson: State, label: int) -> Worked:
    as_value = partial(logarithms.value_from_log, digits=lesson.digits)
    terms, result = _log_terms(lesson, label), as_value(lesson.log_joint[label])
    # A product's denominator is soon too large to be recognised from its value alone.
    if lesson.digits.fractions and (ratio := logarithms.exact_product(terms)) is not None:
        result = named(str(ratio), result.value)
    factors = product_over(as_value, terms, most=wording.most_shown(terms))
    return lesson.class_line(label, factors, equals=result)


def _dependence_notes(lesson: State) -> list[str]:
    """Where the two features on the canvas plainly break the assumption."""
    if not lesson.on_canvas or len(lesson.canvas.shown) < 2:
        return []
    for label, name in enumerate(lesson.samples.classes):
        xy = lesson.canvas.xy[lesson.samples.y == label]
        xy = xy[~np.isnan(xy).any(axis=1)]
        if len(xy) < 10 or not np.ptp(xy, axis=0).all():
            continue
        correlation = np.corrcoef(((xy - xy[0]) / np.ptp(xy, axis=0)).T)[0, 1]
        if abs(correlation) > STRONG_CORRELATION:
            note = _(
                "Within {name}, the two features on the axes have a correlation of {r}. "
                "Naive Bayes cannot see that: its ellipses never lean.",
                name=name,
                r=lesson.digits.fixed(correlation),
            )
            return [note]
    return []
