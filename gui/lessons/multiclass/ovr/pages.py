"""The OvR lesson's own words and lines, on the pages that it shares with OvO."""

from dataclasses import replace

from algorithms.multiclass.imbalance import Counted
from gui import kit
from gui.lessons.multiclass.ovr.state import State
from gui.lessons.multiclass.shared import one_against_pages as common
from gui.lessons.multiclass.shared.code_figures import classifier_name, signed, spell_word
from gui.lessons.multiclass.shared.undecided import TIED, UNCLAIMED, AreaWords
from gui.page.arithmetic import fraction, given, stated, worked
from gui.text import Listing, Text, _

MOST_COMPARED = 5
CLAIM_RULE = r"f_k(x) = {+}1 \;\Rightarrow\; \hat{y} = C_k"
AREA_WORDS = {
    UNCLAIMED: AreaWords(Text("no claim"), Text("Move the sample to where nobody claims it")),
    TIED: AreaWords(Text("several claims"), Text("Move the sample to where several claim it")),
}


def plan(lesson: State) -> kit.Page:
    return common.plan(
        lesson,
        _("Set each class against the rest"),
        _("Each class gets its own classifier, for which all the other classes are negative."),
        kit.Formula(r"f_1, \ldots, f_N", [stated("N", len(lesson.code))]),
    )


def training(lesson: State, column: int) -> kit.Page:
    name = lesson.samples.classes[column]
    title = _("{name} against the rest", name=name)
    caption = _(
        "{classifier} learns from every row, with {name} as +1 and all the others as −1.",
        classifier=classifier_name(column),
        name=name,
    )
    page = common.training(lesson, column, title, caption)
    positives = int(lesson.sizes[column])
    counted = Counted(len(lesson.samples) - positives, positives)
    quotient = fraction(counted.m_minus, counted.m_plus)
    ratio = worked(_("Negatives per positive"), quotient, equals=given(counted.ratio()))
    return replace(page, formulas=[*page.formulas, kit.Formula("", [ratio])])


def answer(lesson: State, column: int) -> kit.Page:
    name, bit = lesson.samples.classes[column], int(lesson.bits[column])
    title = _("{name} answers {bit}", name=classifier_name(column), bit=signed(bit))
    caption = _("The sample lies on the side of the rest, so {name} makes no claim.", name=name)
    if bit > 0:
        caption = _("The sample lies on the positive side, so {name} claims it.", name=name)
    return common.answer(lesson, column, title, caption)


def winner(lesson: State) -> kit.Page:
    classes, name, p = lesson.samples.classes, lesson.prediction, lesson.probabilities
    verdict: kit.Working = ["ŷ =", kit.Result(str(name))]
    ranked = sorted(lesson.leaders, key=lambda label: -p[label])[:MOST_COMPARED]
    compared = [stated(f"p({classes[label]})", p[label]) for label in ranked]
    formula = kit.Formula(r"\hat{y} = \arg\max_k p_k", [*compared, verdict])
    if lesson.standing == UNCLAIMED:
        title = _("No claim, settled for {name}", name=name)
        caption = _("Every classifier answers −1, so the class with the highest p wins.")
    elif lesson.standing == TIED:
        title = _("Several claims, settled for {name}", name=name)
        caption = _(
            "Several classes claim the sample ({names}), so the most confident of them wins.",
            names=Listing(classes[label] for label in lesson.leaders),
        )
    else:
        title = _("The sample is {name}", name=name)
        caption = _("Exactly one classifier answers +1, so its class is the prediction.")
        formula = kit.Formula(CLAIM_RULE, [f"f(x) = {spell_word(lesson.bits)}", verdict])
    return common.winner(lesson, title, caption, formula)


def undecided(lesson: State) -> kit.Page:
    caption = _("Not where it is shaded: there no class claims a sample, or several do.")
    return common.undecided(lesson, caption, AREA_WORDS)
