"""Error-correcting output codes: encode the classes, then decode a new sample."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.arrays import Integers
from algorithms.multiclass import OutputCodeClassifier, codes
from algorithms.multiclass.ecoc import bits_of
from gui import kit
from gui.lessons.multiclass.ecoc import decoding_pages, encoding_pages, questions, settings
from gui.lessons.multiclass.ecoc.settings import BOOK_CODES, CODE, DISTANCE, FLIP, LENGTH, MATRIX
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared.learner import base_learner, scikit_learner
from gui.text import Text

CODE_MAKERS = (codes.exhaustive, codes.random_code, codes.one_vs_one, codes.one_vs_rest)


class Ecoc(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        learner, seed = base_learner(self), self.settings[kit.SEED]
        model = OutputCodeClassifier(learner, self._chosen_code(), self.settings[LENGTH], seed=seed)
        self.model = model
        steps = self.learn()
        encoding = next(steps)
        self.flaws = codes.bad_columns(self.code)
        self.automatic[LENGTH] = self.code.shape[1]
        self.automatic[MATRIX] = settings.spell_matrix(self.code)

        self.phase("code", Text("The code"))
        code = [model.steps, *CODE_MAKERS]
        yield self.step("matrix", encoding_pages.matrix, key=True, traced=encoding, code=code)
        measure = codes.errors_corrected if self.code.all() else codes.minimum_distance
        yield self.step(
            "separation",
            encoding_pages.separation,
            key=True,
            ask=questions.minimum_distance,
            traced=partial(measure, self.code),
        )

        self.phase("encode", Text("Encode"))
        for column, learned in enumerate(steps):
            is_worked = self.is_worked(column)
            seconds = 3.0 if is_worked else self.frame_seconds(2)
            step = partial(self.step, number=column, seconds=seconds, key=is_worked)
            code = [model.steps]
            yield step("relabel", encoding_pages.relabelling, column, traced=learned, code=code)
            score = partial(model.column_score, column, self.samples.X, self.samples.y)
            code = [model.column_score, bits_of]
            yield step("train", encoding_pages.training, column, traced=score, code=code)

    def apply(self) -> Iterator[kit.Step]:
        model, pages = self.model, decoding_pages
        model.distance, self.flipped = self.settings[DISTANCE], self._flipped_columns()
        self.decode_sample(self.flipped)

        self.phase("decode", Text("Decode"))
        for column in range(len(self.bits)):
            yield self.step(
                "bit",
                pages.answer,
                column,
                number=column,
                seconds=self.frame_seconds() if column else 3.0,
                key=column == 0,
                ask=None if column else questions.first_bit,
                traced=partial(self.hamming, column + 1),
            )

        self.phase("decide", Text("Decide"))
        decoded, deciding = self.decoded, [model.decide]
        yield self.step("codeword", pages.codeword, key=True, traced=decoded, code=[model.decode])
        yield self.step(
            "hamming", pages.hamming, key=True, ask=questions.distance, traced=self.hamming
        )
        yield self.step("euclidean", pages.euclidean, key=True, traced=self.euclidean)
        yield self.step(
            "winner", pages.winner, key=True, ask=questions.winner, traced=decoded, code=deciding
        )
        predict = partial(model.predict, self.samples.X)
        yield self.step("regions", pages.regions, key=True, traced=predict, code=deciding)

    def result(self) -> Mapping[str, object]:
        return {
            "classes": self.samples.classes,
            "matrix": self.code,
            "minimum_distance": codes.minimum_distance(self.code),
            "errors_corrected": codes.errors_corrected(self.code),
            "unlearned_columns": [column + 1 for column in self.hard_columns()],
            "accuracy": (self.predicted() == self.samples.y).mean(),
            "query": self.sample,
            "codeword": self.bits,
            "hamming": self.hamming(),
            "euclidean": self.euclidean(),
            "prediction": self.prediction,
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"flipped = {literal(self.flipped)}"]

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "multiclass.OutputCodeClassifier(learner, code_size=4, random_state=0)",
            Text(
                "scikit-learn always draws a random binary code, and decodes by the Euclidean "
                "distance to the classifiers' scores, so its answers can differ."
            ),
            before=scikit_learner(self),
        )

    def _chosen_code(self) -> Integers | str | None:
        """The typed matrix, or else the chosen code, as far as they suit this many classes."""
        class_count, name = len(self.samples.classes), self.settings[CODE]
        if typed := self.settings[MATRIX]:
            matrix = settings.read_matrix(typed)
            if matrix is not None and len(matrix) == class_count:
                return matrix
            self.ignored[MATRIX] = Text(
                "matrix needs {count} equally long rows of +, - and 0, with / between them.",
                count=class_count,
            )
        if name in BOOK_CODES and class_count == 4:
            return settings.read_matrix(BOOK_CODES[name])
        if name in BOOK_CODES:
            self.ignored[CODE] = Text(
                "The book's code is for 4 classes, and the data has {count}.", count=class_count
            )
        elif name == "exhaustive" and class_count > codes.MOST_EXHAUSTIVE_CLASSES:
            self.ignored[CODE] = Text(
                "An exhaustive code for more than {most} classes is too long.",
                most=codes.MOST_EXHAUSTIVE_CLASSES,
            )
        return None if name == "auto" or CODE in self.ignored else name

    def _flipped_columns(self) -> list[int]:
        length, numbers = self.model.code_.shape[1], self.settings[FLIP] or ()
        if all(number in range(1, length + 1) for number in numbers):
            return sorted({int(number) - 1 for number in numbers})
        self.ignored[FLIP] = Text("flip must name classifiers from 1 to {length}.", length=length)
        return []
