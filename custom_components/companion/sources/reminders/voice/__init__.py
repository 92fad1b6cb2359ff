"""Sentences and tools about reminders."""

from functools import partial

from ....assist.voice import Voice
from . import answers, managing, setting_en, setting_ja
from .moving import async_move
from .tools import TOOLS

VOICE = Voice(
    __name__,
    topic="reminders",
    tools=TOOLS,
    # A message may be about anything, garbage among the rest.
    priority=1,
    before_frames=(partial(managing.read_named, whole=True),),
    after_frames=(
        managing.read_named,
        setting_ja.read,
        setting_en.read,
        managing.read_unnamed,
    ),
    cues=(
        "声|こえ|[出だ]させ|[朝昼夕晩夜毎隔曜]|月末|[忘休]|起こ|寝る|やつ|さっき|やっぱ|今の|きゃんせる"
        "|取り?消|なし|すきっぷ|飛ば|日に|[きしいっん][ただ][よわねー]*$"
        "|remind|remember|forget|wake|morning|lunch|bed"
        "|(?:cancel|scratch|make|move|change) (?:that|it)| one$"
    ),
    changes=(answers.async_change, answers.async_snooze, async_move),
    self_contained=(answers.async_snooze, answers.async_list),
)
