"""What a run of the ECOC lesson has computed."""

from algorithms.arrays import Floats
from algorithms.multiclass import codes
from gui.lessons.multiclass.shared.code_state import CodeState


class State(CodeState):
    flipped: list[int]  # the columns whose answers arrive inverted
    flaws: list[codes.BadColumn]

    def hamming(self, asked: int | None = None) -> Floats:
        """To the received word, or else to the first answers as they were given."""
        word = self.bits if asked is None else self.answered[:asked]
        distances: Floats = codes.hamming_distances(self.code[:, :asked], word[None])[0]
        return distances

    def euclidean(self) -> Floats:
        distances: Floats = codes.euclidean_distances(self.code, self.decoded.words)[0]
        return distances
