"""What the Robrick program is told to say: one short piece at a time."""

import re
import time

from homeassistant.util.ulid import ulid_now

from ...desk.notice import Line
from ...text.language import Language, Phrase
from ..listening import Ear, asks_back
from ..speech import speakable

LONGEST_PIECE = 150
POLL_SECONDS = 10
# It listens for an answer once it has said all else, if that is done this soon.
LISTEN_SECONDS = 120
# Begins the turn of words that the program invited by itself.
INVITED = "open"

# Every key is always there and every value is text, which the blocks rely on.
NOTHING = {"id": "", "text": "", "motion": "", "wait": str(POLL_SECONDS)}

_UNSPEAKABLE = Phrase(
    ja="読み上げられないお知らせが届いたよ。ホームアシスタントで見てね。",
    en="A notice came that I cannot read aloud. Please look in Home Assistant.",
)
# Where to end a piece, best first: the end, a sentence, a pause, then outside a figure.
_BREAKS = [
    re.compile(rf"(?s).{{1,{LONGEST_PIECE}}}{ending}")
    for ending in (
        r"\Z",
        r"(?:(?<=[。!?])|(?<=\.)(?= ))",
        r"(?<=[、 ])",
        r"(?<=[ぁ-ゖ])",
        r"(?<![!-~])",
        "",
    )
]


def pieces(speech: str) -> list[str]:
    """Return speech in pieces that the robot can say, cut where a speaker pauses."""
    found, start = [], 0
    while start < len(speech):
        piece = next(filter(None, (each.match(speech, start) for each in _BREAKS)))
        found.append(piece[0].strip())
        start = piece.end()
    return [piece for piece in found if piece]


def receipt(piece_id: str) -> str:
    """Return the notice that is finished once a piece is spoken, or nothing."""
    return "" if "-" in piece_id else piece_id


def next_piece(
    notice_id: str, line: Line, spoken_id: str, language: Language
) -> dict[str, str]:
    """Return the piece of a notice that follows the piece spoken last."""
    texts = pieces(speakable(line.text, language)) or [_UNSPEAKABLE(language)]
    # The last piece bears the notice's own id, so its acknowledgement is the receipt.
    ids = [*(f"{notice_id}-{number}" for number in range(1, len(texts))), notice_id]
    index = ids.index(spoken_id) + 1 if spoken_id in ids[:-1] else 0
    motion = line.motion if line.motion and index == 0 else ""
    return NOTHING | {"id": ids[index], "text": texts[index], "motion": motion}


class Talk:
    """When a robot is to listen, and what it says to the words that it heard."""

    def __init__(self, ear: Ear) -> None:
        self._ear = ear
        self._turn = self._reply = ""
        self._asked_back = False

    async def async_hear(self, turn: str, words: str) -> None:
        """Take the words of a turn, which come again if our answer is lost."""
        invited = turn.startswith(INVITED)
        self._reply = await self._ear.async_hear(words, key=turn, invited=invited)
        self._turn, self._asked_back = turn, asks_back(self._reply)

    def next_piece(self, spoken_id: str, language: Language) -> dict[str, str] | None:
        """Return the piece of the reply that follows the piece spoken last."""
        # With a hyphen, its last piece is the receipt for no notice.
        reply_id = f"reply-{self._turn}"
        if spoken_id == reply_id or time.time() - self._ear.listened > LISTEN_SECONDS:
            self._reply = ""
        if not self._reply:
            return None
        return next_piece(reply_id, Line(self._reply), spoken_id, language)

    def listening(self, *, idle: bool) -> dict[str, str]:
        """Return whether to listen now, and a name for the words if it does."""
        lately, listened = time.time() - LISTEN_SECONDS, self._ear.listened
        wanted = idle and (
            (self._asked_back and listened > lately)
            or self._ear.waiting(max(lately, listened))
        )
        return {"listen": "1" if wanted else "", "turn": ulid_now()}
