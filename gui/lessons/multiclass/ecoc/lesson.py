"""Error-correcting output codes: encode the classes, then decode a new sample."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.arrays import Integers
from algorithms.multiclass import OutputCodeClassifier, codes
from algorithms.multiclass.ecoc import ColumnLearned, Decoded, Encoding
from gui.engine.lesson import SEED, Counterpart, Phase, Step
from gui.kit.scikit import scikit_counterpart
from gui.lessons.multiclass.ecoc import questions as ask
from gui.lessons.multiclass.ecoc import settings as declared
from gui.lessons.multiclass.ecoc.decoding import Decoder
from gui.lessons.multiclass.ecoc.encoding import Encoder
from gui.lessons.multiclass.ecoc.settings import CODE, FLIP, MATRIX
from gui.lessons.multiclass.shared.code_lesson import CodeLesson
from gui.lessons.multiclass.shared.learner import base_learner, scikit_learner
from gui.page.page import Page
from gui.text import Text

CODE_PHASE = Phase("code", Text("The code"))
ENCODE = Phase("encode", Text("Encode"))
DECODE = Phase("decode", Text("Decode"))
DECIDE = Phase("decide", Text("Decide"))


class Ecoc(CodeLesson):
    idea = Text(
        "Give each class a codeword and train one two-class learner for each bit. A new sample "
        "gets the class with the nearest codeword. The further apart the codewords, the more "
        "wrong answers the code survives."
    )
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS

    def train(self) -> Iterator[Step]:
        settings = self.settings
        self.model = OutputCodeClassifier(
            base_learner(settings),
            self.code(),
            settings[declared.LENGTH],
            seed=settings[SEED],
        )
        for step in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            match step:
                case Encoding():
                    self.encoder = encoder = Encoder(self, self.model)
                    self.automatic[declared.LENGTH] = step.code.shape[1]
                    self.automatic[MATRIX] = declared.spell_matrix(step.code)
                    yield Step(CODE_PHASE, "matrix", encoder.show_code, key=True, made=step)
                    yield Step(
                        CODE_PHASE,
                        "separation",
                        encoder.show_separation,
                        key=True,
                        question=partial(ask.minimum_distance, encoder),
                        made=partial(codes.minimum_distance, step.code),
                    )
                case ColumnLearned(column=column):
                    encoder.score_column(column)
                    yield from self._column_steps(step)

    def _column_steps(self, learned: ColumnLearned) -> Iterator[Step]:
        encoder, column = self.encoder, learned.column
        step = partial(Step, ENCODE, number=column, seconds=1.3 if column else 3.0, made=learned)
        yield step("relabel", partial(encoder.show_relabelling, column))
        yield step("train", partial(encoder.show_training, column), key=True)

    def apply(self) -> Iterator[Step]:
        samples = self.samples
        self.model.distance = self.settings[declared.DISTANCE]
        query = self.new_sample()
        flipped = self.flipped()
        *bits, decoded = self.watch(self.model.decode([query], flipped))
        assert isinstance(decoded, Decoded)
        self.decoder = decoder = Decoder(self.encoder, query, flipped, decoded)
        for column, bit in enumerate(bits):
            show, first = partial(decoder.show_bit, column), column == 0
            question = partial(ask.first_bit, decoder) if first else None
            seconds = 3.0 if first else 1.6
            yield Step(DECODE, "bit", show, column, seconds, first, question=question, made=bit)
        yield Step(DECIDE, "codeword", decoder.show_noise, key=True, made=decoded)
        yield Step(
            DECIDE,
            "hamming",
            decoder.show_hamming,
            key=True,
            question=partial(ask.distance, decoder),
            made=decoded,
        )
        euclidean = partial(codes.euclidean_distances, self.model.code_, decoded.words)
        yield Step(DECIDE, "euclidean", decoder.show_euclidean, made=euclidean)
        yield Step(
            DECIDE,
            "winner",
            decoder.show_winner,
            key=True,
            question=partial(ask.winner, decoder),
            made=decoded,
        )
        yield Step(
            DECIDE,
            "regions",
            self.show_regions,
            key=True,
            made=partial(self.model.predict, samples.X),
        )

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        asked = [
            f"query = {literal(self.decoder.query)}",
            f"flipped = {literal(self.decoder.flipped)}",
        ]
        return [*super().script_code(literal), *asked]

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            "multiclass.OutputCodeClassifier(learner, code_size=4, random_state=0)",
            Text(
                "scikit-learn always draws a random binary code, and decodes by the Euclidean "
                "distance to the classifiers' scores, so its answers can differ."
            ),
            before=scikit_learner(self.settings),
        )

    def result(self) -> Mapping[str, object]:
        decoder, code = self.decoder, self.model.code_
        return {
            "classes": self.samples.classes,
            "matrix": code,
            "minimum_distance": codes.minimum_distance(code),
            "errors_corrected": codes.errors_corrected(code),
            "unlearned_columns": [column + 1 for column in self.encoder.hard_columns()],
            "accuracy": (self.predicted() == self.samples.y).mean(),
            "query": decoder.query,
            "codeword": decoder.received,
            "hamming": decoder.hamming,
            "euclidean": decoder.euclidean,
            "prediction": self.samples.classes[decoder.winner],
        }

    def show_regions(self) -> Page:
        return self.decoder.show_regions(self.regions(), self.predicted())

    def code(self) -> Integers | str | None:
        """The typed matrix, or else the chosen code, as far as they suit this many classes."""
        class_count, name = len(self.samples.classes), self.settings[CODE]
        if typed := self.settings[MATRIX]:
            matrix = declared.read_matrix(typed)
            if matrix is not None and len(matrix) == class_count:
                return matrix
            self.ignored[MATRIX] = Text(
                "matrix needs {count} equally long rows of +, - and 0, with / between them.",
                count=class_count,
            )
        if name in declared.BOOK_CODES and class_count == 4:
            return declared.read_matrix(declared.BOOK_CODES[name])
        if name in declared.BOOK_CODES:
            self.ignored[CODE] = Text(
                "The book's code is for 4 classes, and the data has {count}.", count=class_count
            )
        elif name == "exhaustive" and class_count > codes.MOST_EXHAUSTIVE_CLASSES:
            self.ignored[CODE] = Text(
                "An exhaustive code for more than {most} classes is too long.",
                most=codes.MOST_EXHAUSTIVE_CLASSES,
            )
        return None if name == "auto" or CODE in self.ignored else name

    def flipped(self) -> list[int]:
        length, numbers = self.model.code_.shape[1], self.settings[FLIP] or ()
        if all(number in range(1, length + 1) for number in numbers):
            return sorted({int(number) - 1 for number in numbers})
        self.ignored[FLIP] = Text("flip must name classifiers from 1 to {length}.", length=length)
        return []
