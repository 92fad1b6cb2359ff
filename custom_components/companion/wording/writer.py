"""A notice's plain line, and whether a model is to word it."""

from ..desk.notice import MAX_TEXT, Level, Line, Notice, Status
from ..runtime.household import Household
from ..runtime.model import Model
from .characters import Character
from .const import LONGEST_LINE
from .style import in_style


class Writer:
    """Styles notices without a model."""

    def __init__(self, household: Household, model: Model) -> None:
        self.household = household
        self.model = model

    def plain_line(self, notice: Notice, character: Character) -> Line:
        """Return the line that needs no model."""
        plain = notice.plain_line
        text = self.styled(notice.text, notice, character)
        return Line(text, plain.emotion) if len(text) <= MAX_TEXT else plain

    def words(self, notice: Notice) -> bool:
        """Return whether the model is to word a notice."""
        return self.model.chosen and notice.reword and len(notice.text) <= LONGEST_LINE

    def styled(self, text: str, notice: Notice, character: Character) -> str:
        """Return some of a notice's text in a character's style."""
        if not notice.reword:
            return text
        grave = notice.level is not Level.INFO and notice.status is not Status.UP
        return in_style(text, character.style, self.household.language, grave=grave)
