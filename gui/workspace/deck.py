"""A deck: the scenes of one piece of work, as a .melon file holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gui.engine.comparison import Pinned
from gui.engine.lesson import Address
from gui.engine.scene import Scene
from gui.page.marks import Box

MOST_SCENES = 500


@dataclass(frozen=True)
class Framing:
    """The range that a figure shows instead of its own."""

    box: Box
    by_hand: bool


@dataclass(frozen=True)
class View:
    framings: Mapping[str, Framing] = field(default_factory=dict)  # by figure key
    table_shown: bool = False
    code_shown: bool = False
    enlarged: bool = False  # the first figure has all the room


@dataclass(frozen=True, eq=False)
class Slide:
    """A scene, and where one was in it on leaving."""

    scene: Scene
    name: str = ""
    step: Address | None = None
    view: View = field(default_factory=View)
    pinned: Pinned | None = None  # the other side of a comparison
    data_revision: object = field(default_factory=object)  # new whenever its table changes

    def has_data_of(self, other: "Slide") -> bool:
        same_table = self.scene.dataset is other.scene.dataset
        return same_table or self.data_revision is other.data_revision


@dataclass(frozen=True, eq=False)
class Deck:
    slides: tuple[Slide, ...]
    current: int = 0
    # Shared by a deck and its edits. A file belongs to this, so undoing "Open" also forgets it.
    identity: object = field(default_factory=object)
    revision: object = field(default_factory=object)  # new with each change; undo restores it
    # The pieces of work that were open before, oldest first. Undo restores this list too.
    displaced: tuple["Deck", ...] = ()

    @classmethod
    def of(cls, scene: Scene) -> "Deck":
        return cls((Slide(scene),))

    @property
    def slide(self) -> Slide:
        return self.slides[self.current]

    def with_slide(self, slide: Slide) -> "Deck":
        return replace(
            self, slides=(*self.slides[: self.current], slide, *self.slides[self.current + 1 :])
        )

    def with_scene(self, scene: Scene) -> "Deck":
        return self.with_slide(replace(self.slide, scene=scene))

    def displaced_by(self, other: "Deck") -> "Deck":
        """Another piece of work, which may be one that was displaced before."""
        earlier = (deck for deck in self.displaced if deck.identity is not other.identity)
        return replace(other, displaced=(*earlier, replace(self, displaced=())))

    def with_other_data(self, slide: Slide) -> "Deck":
        """Other data begins another piece of work, unless it is for one scene among several."""
        slide = replace(slide, data_revision=object())
        if len(self.slides) == 1:
            return self.displaced_by(Deck((replace(slide, name=""),)))
        old, changed = self.slide, replace(self.with_slide(slide), revision=object())
        if old.scene.example is not None or any(map(old.has_data_of, changed.slides)):
            return changed
        taken_out = Deck((old,), revision=old.data_revision)
        return replace(changed, displaced=(*self.displaced, taken_out))

    def with_copy(self) -> "Deck":
        """The current slide once more, after itself."""
        after = self.current + 1
        slides = (*self.slides[:after], replace(self.slide, name=""), *self.slides[after:])
        return replace(self, slides=slides, current=after)

    def with_current_earlier(self) -> "Deck":
        slides, earlier = list(self.slides), self.current - 1
        slides.insert(earlier, slides.pop(self.current))
        return replace(self, slides=tuple(slides), current=earlier)

    def without_current(self) -> "Deck":
        slides = (*self.slides[: self.current], *self.slides[self.current + 1 :])
        return replace(self, slides=slides, current=min(self.current, len(slides) - 1))
