"""A deck: the scenes of one piece of work, as a .melon file holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gui.data.plane import blank_canvas
from gui.engine.comparison import Pinned
from gui.engine.scene import Scene
from gui.engine.steps import Address
from gui.lessons.catalogue import CATALOGUE
from gui.page.marks import Box
from gui.page.parameters import Settings
from gui.text import Text
from gui.workspace.presentation import Presentation, TitleCard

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
    enlarged: bool = False  # the leading figure is the only one
    asking: bool = False  # "Try it first" is on
    leading: str | None = None  # the key of a figure that leads wherever a page has it


@dataclass(frozen=True, eq=False)
class SceneState:
    """A scene, with the step, the view and the comparison that it was left at."""

    scene: Scene
    name: str = ""
    step: Address | None = None
    view: View = field(default_factory=View)
    pinned: Pinned | None = None  # the other side of a comparison
    presentation: Presentation = field(default_factory=Presentation)
    data_revision: object = field(default_factory=object)  # new whenever its table changes

    @classmethod
    def of_title(cls, card: TitleCard, name: str = "") -> "SceneState":
        """Its scene is an empty one, which is neither shown nor saved."""
        empty = Scene(CATALOGUE[0], replace(blank_canvas(), title=Text("Title")), Settings())
        return cls(empty, name, presentation=Presentation(title_card=card))

    @property
    def is_title(self) -> bool:
        return self.presentation.title_card is not None

    def has_data_of(self, other: "SceneState") -> bool:
        same_table = self.scene.dataset is other.scene.dataset
        return same_table or self.data_revision is other.data_revision


@dataclass(frozen=True, eq=False)
class Deck:
    scene_states: tuple[SceneState, ...]
    current: int = 0
    # Shared by a deck and its edits. A file belongs to this, so undoing "Open" also forgets it.
    identity: object = field(default_factory=object)
    revision: object = field(default_factory=object)  # new with each change; undo restores it
    # The pieces of work that were open before, oldest first. Undo restores this list too.
    displaced: tuple["Deck", ...] = ()

    @classmethod
    def of(cls, scene: Scene) -> "Deck":
        return cls((SceneState(scene),))

    @property
    def scene_state(self) -> SceneState:
        return self.scene_states[self.current]

    @property
    def nearest_lesson(self) -> int | None:
        """The current scene or, from a title, the next that is no title, or else the one before."""
        positions = (*range(self.current, len(self.scene_states)), *range(self.current)[::-1])
        return next((each for each in positions if not self.scene_states[each].is_title), None)

    def with_scene_state(self, state: SceneState) -> "Deck":
        return replace(
            self,
            scene_states=(
                *self.scene_states[: self.current],
                state,
                *self.scene_states[self.current + 1 :],
            ),
        )

    def with_scene(self, scene: Scene) -> "Deck":
        return self.with_scene_state(replace(self.scene_state, scene=scene))

    def displaced_by(self, other: "Deck") -> "Deck":
        """Another piece of work, which may be one that was displaced before."""
        earlier = (deck for deck in self.displaced if deck.identity is not other.identity)
        return replace(other, displaced=(*earlier, replace(self, displaced=())))

    def with_other_data(self, state: SceneState) -> "Deck":
        """Other data begins another piece of work, unless it is for one scene among several.

        A title has no data, so the data begins a scene after it.
        """
        state = replace(state, data_revision=object())
        unprepared = replace(state, name="", presentation=Presentation())
        if self.scene_state.is_title:
            return replace(self.with_new(unprepared, self.current + 1), revision=object())
        if len(self.scene_states) == 1:
            return self.displaced_by(Deck((unprepared,)))
        old, changed = self.scene_state, replace(self.with_scene_state(state), revision=object())
        if old.scene.example is not None or any(map(old.has_data_of, changed.scene_states)):
            return changed
        # The stops and the notes stay in this deck.
        taken_out = Deck((replace(old, presentation=Presentation()),), revision=old.data_revision)
        return replace(changed, displaced=(*self.displaced, taken_out))

    def with_new(self, state: SceneState, position: int) -> "Deck":
        """The new scene is on show."""
        states = (*self.scene_states[:position], state, *self.scene_states[position:])
        return replace(self, scene_states=states, current=position)

    def with_copy(self) -> "Deck":
        """With a copy of the current scene after it."""
        return self.with_new(replace(self.scene_state, name=""), self.current + 1)

    def with_current_moved(self, by: int) -> "Deck":
        return self.without_current().with_new(self.scene_state, self.current + by)

    def without_current(self) -> "Deck":
        states = (*self.scene_states[: self.current], *self.scene_states[self.current + 1 :])
        return replace(self, scene_states=states, current=min(self.current, len(states) - 1))
