"""What a teacher should know after marking: what needs a look, and what the class found hard."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from gui.practice.marking import Marks
from gui.text import Listing, _

MOST_LISTED = 3  # of the weakest questions, and of the commonest slips


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[str]
    needs_a_look: bool = True


def report(marks: Marks) -> list[Section]:
    found = marks.submissions
    sections = [
        Section(_("Marked"), [_overview(marks)], needs_a_look=False),
        Section(
            _("Not on the roster, so not marked"),
            [_("Row {row}: {who}", row=each.row, who=each.who) for each in found.unknown],
        ),
        Section(
            _("One student's number with another's name, so not marked"),
            [
                _("Row {row}: {who}", row=each.row, who=each.who)
                for each in found.under_another_name
            ],
        ),
        Section(_("Repeated students"), list(_repeated(marks))),
        Section(
            _("Unreadable answers, which stand as “?” and are not in the total"),
            list(_answers(marks, unreadable=True)),
        ),
        Section(
            _("Missing students, whose marks are left empty"),
            [str(result.student) for result in marks.results if not result.rows],
        ),
        Section(
            _("Found by name, since the number was missing or rounded"),
            [_("Row {row}: {who}", row=each.row, who=each.who) for each in found.found_by_name],
        ),
        Section(_("Dates that were read as fractions"), list(_answers(marks, unreadable=False))),
        Section(_("The weakest questions"), list(_weakest(marks)), needs_a_look=False),
        Section(_("The commonest slips"), list(_slips(marks)), needs_a_look=False),
    ]
    return [section for section in sections if section.lines]


def as_text(sections: list[Section]) -> str:
    return "\n\n".join("\n  ".join([each.title, *each.lines]) for each in sections)


def _overview(marks: Marks) -> str:
    totals = [result.marked.total for result in marks.results if result.marked]
    counted = _("{marked} of {count} students.", marked=len(totals), count=len(marks.results))
    if not totals:
        return counted
    mean, out_of = sum(totals) / len(totals), len(marks.key.headings)
    return _(
        "{counted} The mean is {mean:.1f} out of {out_of}.",
        counted=counted,
        mean=mean,
        out_of=out_of,
    )


def _repeated(marks: Marks) -> Iterator[str]:
    for result in marks.results:
        rows = [each.row for each in marks.submissions.by_student.get(result.student, [])]
        if len(result.rows) > 1:
            totals = (
                _("row {row} scores {total}", row=each.row, total=each.total)
                for each in result.rows
            )
            yield _(
                "{who}: {totals}. The marks are left empty; keep one row and mark again.",
                who=result.student,
                totals=Listing(totals),
            )
        elif len(rows) > 1:
            yield _(
                "{who}: rows {rows} are the same, and count once.",
                who=result.student,
                rows=Listing(rows),
            )


def _answers(marks: Marks, *, unreadable: bool) -> Iterator[str]:
    for result in marks.results:
        row = result.marked
        for heading, answer in zip(marks.key.headings, row.answers if row else (), strict=False):
            if row and (answer.verdict is None if unreadable else answer.read_as):
                shown = answer.typed[:40] + (f" → {answer.read_as}" if answer.read_as else "")
                place = _("Row {row}: {who}", row=row.row, who=result.student)
                yield f"{place}  {heading}  {shown}"


def _weakest(marks: Marks) -> Iterator[str]:
    """Students' prompts differ in their names and numbers, so the commonest stands for all."""
    rows = [result.marked.answers for result in marks.results if result.marked]
    shares = {}
    for place, answers in enumerate(zip(*rows, strict=True)):
        if readable := [answer.right for answer in answers if answer.verdict]:
            shares[place] = sum(readable) / len(readable)
    for place in sorted(shares, key=shares.__getitem__)[:MOST_LISTED]:
        questions = [sheet.questions[place] for sheet in marks.key.sheets]
        if shares[place] < 1:
            yield _(
                "{heading}, {share:.0%} right. {lesson}: {prompt}",
                heading=marks.key.headings[place],
                share=shares[place],
                lesson=questions[0].lesson,
                prompt=Counter(each.prompt for each in questions).most_common(1)[0][0],
            )


def _slips(marks: Marks) -> Iterator[str]:
    slipped = [
        (answer.verdict.slip, heading)
        for result in marks.results
        if result.marked
        for heading, answer in zip(marks.key.headings, result.marked.answers, strict=True)
        if answer.verdict and answer.verdict.slip
    ]
    for slip, count in Counter(slip for slip, _heading in slipped).most_common(MOST_LISTED):
        headings = [each for each in marks.key.headings if (slip, each) in slipped]
        yield _(
            "{count} {count:answer|answers} to {headings}: {explanation}",
            count=count,
            headings=Listing(headings),
            explanation=slip.explanation,
        )
