"""The OvO lesson's own words and lines, on the pages that it shares with OvR."""

from gui import kit
from gui.lessons.multiclass.ovo.state import State
from gui.lessons.multiclass.shared import one_against_pages as common
from gui.lessons.multiclass.shared.code_figures import classifier_name, confidence_lines
from gui.lessons.multiclass.shared.undecided import TIED, AreaWords
from gui.page.arithmetic import fraction, stated, typed, worked
from gui.text import Listing, Text, _

VOTE_RULE = r"\hat{y} = \arg\max_k v_k"
AREA_WORDS = {TIED: AreaWords(Text("tied votes"), Text("Move the sample to where the votes tie"))}


def plan(lesson: State) -> kit.Page:
    N, count = lesson.code.shape
    pairs = worked("", fraction(typed(N) * (N - 1), 2), equals=count)
    return common.plan(
        lesson,
        _("Pair the classes"),
        _("Each pair gets its own classifier, with the first of the two as positive."),
        kit.Formula(r"\frac{N(N-1)}{2}", [["=", pairs]]),
    )


def training(lesson: State, column: int) -> kit.Page:
    first, second = (lesson.samples.classes[lesson.side(column, bit)] for bit in (1, -1))
    return common.training(
        lesson,
        column,
        _("{first} against {second}", first=first, second=second),
        _("{name} learns from the rows of these two classes alone.", name=classifier_name(column)),
    )


def answer(lesson: State, column: int) -> kit.Page:
    classes, chosen = lesson.samples.classes, lesson.side(column, lesson.bits[column])
    return common.answer(
        lesson,
        column,
        _("{name} votes for {chosen}", name=classifier_name(column), chosen=classes[chosen]),
        _(
            "It knows only {first} and {second}, so it must name one of them, even if the "
            "sample is neither.",
            first=classes[lesson.side(column, 1)],
            second=classes[lesson.side(column, -1)],
        ),
    )


def winner(lesson: State) -> kit.Page:
    name, votes = lesson.prediction, lesson.votes()
    if len(lesson.leaders) == 1:
        counted = f"v = ({', '.join(map(str, votes))})"
        title = _("The sample is {name}", name=name)
        caption = _(
            "It wins {most} of its {n} {n:pairing|pairings}, more than any other class.",
            most=votes[lesson.winner],
            n=len(votes) - 1,
        )
        formula = kit.Formula(VOTE_RULE, [counted, ["ŷ =", kit.Result(str(name))]])
    else:
        title = _("A tie, settled for {name}", name=name)
        caption = _(
            "{names} tie on votes. Each adds up the margins by which it won or lost "
            "its pairings, and the largest sum wins.",
            names=Listing(lesson.samples.classes[label] for label in lesson.leaders),
        )
        sums = confidence_lines(lesson)
        formula = kit.Formula(r"\sum_j \pm\,(2\,p_j - 1)", [stated("v", votes), *sums])
    return common.winner(lesson, title, caption, formula, lesson.tally(len(lesson.bits)))


def undecided(lesson: State) -> kit.Page:
    caption = _("Not where it is shaded: there the boundaries miss each other, and the votes tie.")
    return common.undecided(lesson, caption, AREA_WORDS)
