"""The pages of one round: its learner, ε, α, the new weights, and the vote so far."""

from dataclasses import replace

import numpy as np

from algorithms.ensembles.adaboost import Round, Verdict, learner_weight
from algorithms.trees import DecisionTree
from gui import kit
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT
from gui.lessons.ensembles.adaboost import figures, learners, settings
from gui.lessons.ensembles.adaboost.state import State
from gui.lessons.ensembles.adaboost.voting_pages import VOTE_LATEX
from gui.page.arithmetic import Worked, exp, fine, fraction, ln, number, stated, total_over, worked
from gui.text import Listing, Text, _

BEST_LATEX = r"h_t = \mathrm{arg\,min}_h \, P_{x \sim D_t}(h(x) \ne f(x))"
ERROR_LATEX = r"\varepsilon_t = \sum_{h_t(x) \ne f(x)} D_t(x)"
ALPHA_LATEX = r"\alpha_t = \frac{1}{2} \ln \frac{1 - \varepsilon_t}{\varepsilon_t}"
WEIGHTS_LATEX = r"D_{t+1}(x) = D_t(x) \, e^{-\alpha_t f(x) h_t(x)} / Z_t"
ROWS_LISTED = 6
OWN_CHOICE = kit.Offer(Text("Let the algorithm choose"), (learners.STUMPS.to(None),))


def named(symbol: str, round_: Round, later: int = 0) -> str:
    return symbol + kit.subscript(round_.iteration + later)


def _values(round_: Round, **values: object) -> dict[str, object]:
    return {"iteration": round_.iteration, **values}


def _quantities(lesson: State, round_: Round, symbol: str, value: float) -> list[kit.Quantity]:
    name = named(symbol, round_)
    return [kit.Quantity(f"AdaBoost {name}", name, value, lesson.digits(value))]


def rule_lines(lesson: State, round_: Round) -> list[kit.Working]:
    return [f"{named('h', round_)}:  {rule}"] if (rule := lesson.rule(round_)) else []


def error_line(lesson: State, round_: Round) -> Worked:
    weights, name = round_.D[lesson.wrong_rows(round_)], named("ε", round_)
    if len(weights) < 2:
        return stated(name, round_.epsilon)
    return worked(name, total_over(number, weights), equals=round_.epsilon)


def alpha_line(round_: Round) -> Worked:
    epsilon = number(round_.epsilon)
    half_log = fraction(1, 2) * ln(fraction(1 - epsilon, epsilon))
    return worked(named("α", round_), half_log, equals=round_.alpha)


def _how_trained(lesson: State, round_: Round) -> str:
    attempt = round_.attempt
    if attempt.drawn is not None:
        return _(
            "{count} rows are drawn with replacement, the heavier the likelier; {distinct} of them "
            "differ. The learner is trained on those, and its error is weighed on all the rows.",
            count=len(attempt.drawn),
            distinct=len(np.unique(attempt.drawn)),
        )
    if not lesson.uses_stumps and lesson.settings[learners.DEPTH] is None:
        return _(
            "The tree is not pruned: it grows until no leaf can be made purer. "
            "Each row counts as much as its weight."
        )
    if not lesson.uses_stumps:
        return _("The tree is grown with each row counting as much as its weight.")
    if round_.iteration in lesson.own:
        return _("This is your stump. Each side answers with the class that weighs more there.")
    return _(
        "A stump makes one cut, and each side answers with the class that weighs more there. "
        "Of all cuts, this is the best."
    )


def learner(lesson: State, round_: Round) -> kit.Page:
    t, attempt, stump = round_.iteration, round_.attempt, lesson.stump_of(round_)
    shown, notes = [figures.on_weights(lesson, round_)], []
    is_weighed = attempt.drawn is None
    if stump is not None and is_weighed and stump.root_.split.attribute not in lesson.canvas.shown:
        shown.insert(0, figures.best_cuts(lesson, stump))
    elif stump is not None and is_weighed:
        grips = figures.stump_grips(lesson, stump, t)
        shown = [figures.on_weights(lesson, round_, grips=grips), figures.thresholds(lesson, stump)]
    elif isinstance(attempt.learner, DecisionTree) and not lesson.uses_stumps:
        shown.append(tree_figure(lesson, attempt.learner, room=UNDER_THE_TEXT))
    elif not learners.BASE.is_tree(lesson.settings) and learners.BASE.listed_model(lesson).scales:
        notes.append(_("Each learner standardises the features by the rows that it drew."))
    if attempt.restarts:
        notes.append(_("Draws that were discarded before this one: {n}.", n=attempt.restarts))
    wrong = Listing(map(lesson.samples.row_label, lesson.wrong_rows(round_)[:9].tolist()), 8)
    lines = rule_lines(lesson, round_)
    if wrong.items:
        lines.append(
            _("Misclassified {count:row|rows}: {rows}", count=len(wrong.items), rows=wrong)
        )
    formulas = [kit.Formula(ERROR_LATEX, [*lines, error_line(lesson, round_)])]
    if t == 1 and lesson.takes_least_error and t not in lesson.own:
        formulas.insert(0, kit.Formula(BEST_LATEX, number="8.18"))
    return kit.Page(
        _("Round {t}: train a learner", t=t),
        _how_trained(lesson, round_),
        shown,
        formulas,
        values=_values(round_, epsilon=round_.epsilon),
        quantities=_quantities(lesson, round_, "ε", round_.epsilon),
        notes=notes,
        offers=[OWN_CHOICE] if t in lesson.own else [],
    )


def alpha(lesson: State, round_: Round) -> kit.Page:
    loss = r"\ell_{\exp} = e^{-\alpha_t}(1 - \varepsilon_t) + e^{\alpha_t}\varepsilon_t"
    return kit.Page(
        _("Round {t}: its say in the vote", t=round_.iteration),
        _(
            "Right rows cost exp(−α), and wrong ones exp(α). The α of least loss is the larger, "
            "the smaller ε is."
        ),
        [figures.on_weights(lesson, round_), figures.loss_by_alpha(lesson, round_)],
        [kit.Formula(loss, number="8.9"), kit.Formula(ALPHA_LATEX, [alpha_line(round_)], "8.11")],
        values=_values(round_, alpha=round_.alpha),
        quantities=_quantities(lesson, round_, "α", round_.alpha),
    )


def weight_line(lesson: State, round_: Round, row: int) -> Worked:
    say = number(round_.alpha)
    factor = exp(-say if round_.attempt.h[row] == lesson.y[row] else say)
    name = _("Row {row}:", row=lesson.samples.row_label(row))
    return worked(name, fine(round_.D[row]) * factor / round_.Z, equals=round_.D_next[row])


def normaliser_line(round_: Round) -> Worked:
    epsilon, say = number(round_.epsilon), number(round_.alpha)
    return worked(
        named("Z", round_), (1 - epsilon) * exp(-say) + epsilon * exp(say), equals=round_.Z
    )


def _weights_table(lesson: State, round_: Round) -> kit.Table:
    """It shows one row for each new weight that there is, and copies them all."""
    columns = {
        "f": lesson.y,
        named("h", round_): round_.attempt.h,
        named("D", round_): round_.D,
        named("D", round_, 1): round_.D_next,
    }
    unlike = np.sort(np.unique(round_.D_next.round(12), return_index=True)[1])[:ROWS_LISTED]
    rows = kit.row_table(lesson, columns, unlike, shown=ROWS_LISTED).rows
    return replace(kit.row_table(lesson, columns, shown=len(unlike)), rows=rows)


def weights(lesson: State, round_: Round) -> kit.Page:
    is_wrong = round_.attempt.h != lesson.y
    rows = [int(is_wrong.argmax()), int(is_wrong.argmin())]
    lines = [normaliser_line(round_), *(weight_line(lesson, round_, row) for row in rows)]
    return kit.Page(
        _("Round {t}: the mistakes grow", t=round_.iteration),
        _(
            "Wrong rows gain weight, right rows lose it, and Z brings the sum back to 1. The "
            "mistakes now hold exactly half, so the next learner has to be a different one."
        ),
        [figures.on_weights(lesson, round_, updated=True)],
        [kit.Formula(WEIGHTS_LATEX, lines, "8.19")],
        _weights_table(lesson, round_),
        values=_values(round_, Z=round_.Z, D_next=round_.D_next),
    )


def sum_so_far(lesson: State, count: int) -> str:
    terms = [f"{lesson.digits(each.alpha)} {named('h', each)}" for each in lesson.kept[:count]]
    return "H = " + " + ".join(terms if count <= 3 else [*terms[:2], "…", terms[-1]])


def vote(lesson: State, round_: Round, is_whole_round: bool) -> kit.Page:
    """With `is_whole_round`, no page has shown this round's learner."""
    t = round_.iteration
    mistakes = int(lesson.mistakes[t - 1])
    formula = kit.Formula(VOTE_LATEX, [sum_so_far(lesson, t)], "8.4")
    if is_whole_round:
        lines = [*rule_lines(lesson, round_), error_line(lesson, round_), alpha_line(round_)]
        formula = kit.Formula("", lines)
    return kit.Page(
        _("Round {t}: the vote so far", t=t),
        _(
            "With this learner, the vote gets {wrong} of the {count} training rows wrong.",
            wrong=mistakes,
            count=len(lesson.y),
        ),
        [figures.vote(lesson, t, weighted=True), figures.errors(lesson, t)],
        [formula],
        values=_values(round_, epsilon=round_.epsilon, alpha=round_.alpha, mistakes=mistakes),
    )


def remedies(lesson: State) -> list[kit.Offer]:
    """For a run that stopped early: weaken a tree that is perfect, or strengthen a stump."""
    chosen, verdict = lesson.settings, lesson.rounds[-1].verdict
    offers = []
    if verdict is Verdict.PERFECT and chosen[learners.LEARNER] == "tree":
        offers = [settings.SHALLOW_TREES, settings.BY_DRAWING]
    elif verdict is Verdict.DISCARDED:
        offers = [settings.SHALLOW_TREES]
    return [each for each in offers if chosen.changed(each.changes) != chosen]


def stop(lesson: State, round_: Round) -> kit.Page:
    is_perfect = round_.verdict is Verdict.PERFECT
    if is_perfect:
        title = _("ε = 0: nothing is left to mend")
        caption = _(
            "This learner gets every row right. Its α would be infinite, and no row could gain "
            "weight, so training stops and it decides alone. Boosting needs learners that err."
        )
        line = _("α → ∞. Here it is 1 more than all earlier α together, which outvotes them.")
    else:
        title = _("ε ≥ ½: no better than a coin")
        caption = _(
            "At ε = ½, α is 0: the learner has no say, the weights stay, and nothing is "
            "gained. Above ½, α is negative. So it is discarded, and training stops."
        )
        line = _("The learner of round {t} is not in the vote.", t=round_.iteration)
    epsilon = np.linspace(0.002, 0.998, 200)
    marks = [
        kit.level_line("zero", 0),
        kit.Curve("curve", (epsilon, [*map(learner_weight, epsilon)]), color=kit.MODEL),
        kit.upright_line("alpha", round_.epsilon, color=kit.ALARM, width=2),
    ]
    return kit.Page(
        title,
        caption,
        [figures.on_weights(lesson, round_), kit.plot("say", _("α against ε"), "ε", "", marks)],
        [kit.Formula(ALPHA_LATEX, [stated(named("ε", round_), round_.epsilon), line], "8.11")],
        offers=remedies(lesson),
        alarm=not is_perfect,
    )
