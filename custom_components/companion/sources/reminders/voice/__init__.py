"""Sentences and tools about reminders."""

from functools import partial

from ....assist.voice import Voice
from . import (
    acts,
    answers,
    asking,
    by_parts,
    following,
    managing,
    managing_en,
    managing_ja,
    notes_ja,
    pairs,
    reports,
    rewording,
    setting_en,
    setting_hunches,
    setting_ja,
    untangling,
)
from .finding import soonest_names
from .listing import async_list, async_unchanged
from .moving import async_move
from .offers import offered
from .picking import async_which_run
from .rewording import async_reword
from .tools import TOOLS
from .vetting import vetted

VOICE = Voice(
    __name__,
    topic="reminders",
    tools=TOOLS,
    # A message may be about anything, garbage among the rest.
    priority=1,
    seen_names=soonest_names,
    before_frames=(
        partial(by_parts.read, whole=True),
        partial(managing_ja.read_named, whole=True),
        partial(managing_en.read_named, whole=True),
        untangling.read_surely_timed,
        asking.read,
    ),
    after_frames=(
        rewording.read,
        by_parts.read,
        managing_ja.read_named,
        managing_en.read_named,
        asking.read_talk,
        pairs.read,
        setting_ja.read,
        setting_en.read,
        managing.read_just_set,
        managing_en.read_bare_name,
        untangling.read_last,
        notes_ja.read,
    ),
    cues=(
        "声|こえ|[出だ]させ|[朝昼夕晩夜毎隔曜]|月末|[忘休]|起こ|寝る|やつ|さっき"
        "|やっぱ|今の|きゃんせる"
        "|取り?消|なし|[い要]ら[なん]|不要|なくて|んで[えい]|やめ|から|もう|[早遅]"
        "|何[時曜]|平日|だけ|削除|終わ|ない[よの]|せっと|[覚ぼ]え|思い出|頼ん|言わ|ように|くれる|"
        "[はも].{0,3}[消止]|すきっぷ|飛ば|日に|[きしいっん][ただ][よわねー]*$"
        "|remind|nudge|anything set|rename|skip|cancel|move|remember|forget|wake"
        "|morning"
        "|lunch|bed"
        "|(?:cancel|scratch|make|move|change) (?:that|it)| one$"
        f"|お願いし[てと]|[繰く]り?[返か]|go off|頼み|換え|入れて[たあ]|{acts.CUES}"
    ),
    sure_cues=(
        "りま[いえ]|[知し]らせ|通知|[声し]を?かけ|起こし|思い出|忘|わすれ|やつ|のたいまー"
        r"|あとで|後で|明日|あした|毎|来週|曜|[\d一二三四五六七八九十]時(?!間)"
        r"|[分間日月](?:後|前|[経た]っ|した)"
        r"|remind|forget|wake|\bat \d|tomorrow|every|\bmove|\bone\b"
    ),
    hunches={
        acts.CUES: by_parts.suspect,
        **asking.HUNCHES,
        **setting_hunches.HUNCHES,
        **asking.LAST_HUNCHES,
    },
    claims={"(?:お知らせ|通知).{0,3}(?:何[時曜日]|いつ)|頼んであ": asking.suspect},
    reads=(reports.async_kept, async_unchanged, async_which_run),
    vet=vetted,
    offer=offered,
    after_answer=following.keep_what_was_named,
    changes=(answers.async_change, answers.async_snooze, async_move, async_reword),
    self_contained=(answers.async_snooze, async_list),
)
