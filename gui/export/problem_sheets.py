"""A student's sheet and its worked solutions, as blocks for paper."""

from collections.abc import Iterator, Sequence
from itertools import count

from PySide6.QtCore import QPointF

from gui.export.paper import WIDTH, Pages, on_two_pages, paginated
from gui.kit.posing import Asked
from gui.page.answer_keys import LETTERS, ChoiceKey
from gui.page.color import INK, MUTED
from gui.practice.homework import Assignment
from gui.practice.problems import PRECISION, PracticeProblem
from gui.text import _
from gui.views.explanation.blocks import Block, flowed, paragraph, stacked
from gui.views.explanation.problem_blocks import data_block, side_by_side, solution_block
from gui.views.surface import Surface

SIZE = 14
LABEL_WIDTH, BLANK_WIDTH, GUTTER = 36, 84, 22
LEAST_QUESTIONS_WIDTH = 400  # beside the data


def sheet_pages(assignment: Assignment, title: str) -> Pages:
    numbers = count(1)
    blocks = [
        stacked([_heading(assignment, title), paragraph(str(PRECISION), WIDTH, 12, MUTED)], 6)
    ]
    for problem in assignment.problems:
        data = data_block(problem.posed, WIDTH)
        is_beside = 0 < data.width <= WIDTH - GUTTER - LEAST_QUESTIONS_WIDTH
        width = WIDTH - GUTTER - data.width if is_beside else WIDTH
        questions = stacked(
            [_question(each, next(numbers), width) for each in problem.posed.questions], 9
        )
        body = [side_by_side([data, questions], GUTTER)] if is_beside else [data, questions]
        blocks.append(stacked([_opening(problem), *body], 8))
    return on_two_pages(blocks)


def solution_pages(assignment: Assignment, title: str) -> Pages:
    numbers = count(1)
    blocks = [_heading(assignment, title)]
    for problem in assignment.problems:
        blocks.append(stacked([_opening(problem), data_block(problem.posed, WIDTH)], 8))
        blocks += [_solution(each, next(numbers)) for each in problem.posed.questions]
    return paginated(blocks)


def _heading(assignment: Assignment, title: str) -> Block:
    student = assignment.student
    fields = [
        _field(_("Student number"), student.id),
        _field(_("Name", "of a person"), student.name),
    ]
    return stacked(
        [paragraph(title, WIDTH, 20, bold=True), *flowed(fields, WIDTH, 40), _rule(WIDTH, 4)], 6
    )


def _field(name: str, value: str) -> Block:
    filled = paragraph(value, WIDTH - 160, 15, bold=True) if value else _rule(150, 20)
    return side_by_side([paragraph(name, 150, 15), filled], 10)


def _rule(width: float, height: float) -> Block:
    def paint(surface: Surface, x: float, y: float) -> None:
        surface.line(QPointF(x, y + height), QPointF(x + width, y + height), INK, 0.8)

    return Block(width, height, paint)


def _opening(problem: PracticeProblem) -> Block:
    title = paragraph(str(problem.entry.title), WIDTH, 16, bold=True)
    return stacked([title, paragraph(problem.posed.statement, WIDTH, SIZE)], 3)


def _labelled(number: int, body: Block) -> Block:
    label = paragraph(f"Q{number}", LABEL_WIDTH, SIZE, bold=True)
    return side_by_side([Block(LABEL_WIDTH, label.height, label.paint), body], 0)


def _question(question: Asked, number: int, width: float) -> Block:
    inner = width - LABEL_WIDTH
    room = inner - BLANK_WIDTH - 8
    prompt = paragraph(question.prompt, room, SIZE)
    blank = _rule(BLANK_WIDTH, prompt.height - 1)
    line = side_by_side([Block(inner - BLANK_WIDTH, prompt.height, prompt.paint), blank], 0)
    return _labelled(number, stacked([line, *flowed(list(_options(question, room)), room, 22)], 1))


def _options(question: Asked, width: float) -> Iterator[Block]:
    key = question.bare_key
    options: Sequence[str] = key.options if isinstance(key, ChoiceKey) else ()
    for letter, option in zip(LETTERS, options, strict=False):
        yield paragraph(f"{letter}. {option}", width, SIZE - 1)


def _solution(question: Asked, number: int) -> Block:
    key, width = question.bare_key, WIDTH - LABEL_WIDTH
    answer = f"{key.shown}. {key.options[key.right]}" if isinstance(key, ChoiceKey) else key.shown
    line = [paragraph(question.prompt, width, SIZE), paragraph(answer, width, SIZE, bold=True)]
    working = solution_block(question, width, with_symbols=False)
    return _labelled(number, stacked([*flowed(line, width, 14), working], 3))
