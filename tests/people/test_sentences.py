"""Messages and absences as a family says them. It is noon on Tuesday 12 January."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS


@pytest.fixture
def say(home, family):
    """Type to a recipient, by default Mum's phone. None is left to the model."""

    async def type_in(text, at="mum", member=None):
        household = home.entry.runtime_data
        answer = await household[COMMANDS].async_answer(
            text,
            "ja",
            household.desk.find_recipient(at),
            may_act=False,
            member_id=member,
        )
        await home.settle()
        return answer

    return type_in


NOW = {
    "パパに今日遅くなるって伝えて": "今日遅くなる",
    "ねえ、夫に「今日遅くなる」と伝えてください": "今日遅くなる",
    "今日遅くなるってパパに言っといて": "今日遅くなる",
    "パパにLINEして、ご飯炊いといたよって": "ご飯炊いといたよ",
    "パパにLINEで鍵忘れたって送って": "鍵忘れた",
    "パパに7時に帰るって伝えて": "7時に帰る",
    "パパに6時に迎えに来てって伝えてくれる？": "6時に迎えに来て",
    "5時までに帰るってパパに伝えて": "5時までに帰る",
    "パパに明日は燃えるゴミの日だよって教えてあげて": "明日は燃えるゴミの日だよ",
    "パパに牛乳を買うように言って": "牛乳を買うように",
    "パパにありがとうって伝えておいて": "ありがとう",
    "パパに20日まで留守にするって連絡して": "20日まで留守にする",
    "ロボホン、パパに遅くなるって伝えて": "遅くなる",
    "パパに「もうすぐ着く」って送っといて": "もうすぐ着く",
    "パパだけにプレゼント買ったって教えて": "プレゼント買った",
    "パパにメッセージを送って、今から帰ります": "今から帰ります",
    "send Daddy a message saying I am late": "I am late",
    "パパのスマホに遅くなるって伝えて": "遅くなる",
    "鍵忘れたって夫の携帯に送って": "鍵忘れた",
    "パパのLINEに「着いた」と伝えて": "着いた",
    "パパに伝言、鍵はポストの中": "鍵はポストの中",
    "パパに早く帰ってきてってお願いして": "早く帰ってきて",
    "パパに先生に電話してって言っておいて": "先生に電話して",
    "tell Daddy I will be late": "I will be late",
    "please let Daddy know that dinner is at 7": "dinner is at 7",
    "tell Daddy to call me at 6": "call me at 6",
    "ask Daddy to buy milk": "buy milk",
}


async def test_a_message_reaches_one_person_and_says_who_from(home, family, say):
    for sentence, message in NOW.items():
        assert "パパ" in (await say(sentence) or ""), sentence
        assert family.heard == {"dad": [f"ママから伝言です。{message}"]}, sentence
        family.got["dad"].clear()


async def test_other_sentences_send_nothing_now(home, family, say):
    for sentence in (
        "18時に夫に牛乳買ってって伝えて",
        "パパに6時に牛乳買ってって言っといて",
        "パパに牛乳買ってって18時に伝えて",
        "パパに10分後にお風呂って言って",
        "明日パパに電話してって伝えて",
        "ロボホンに15時に水飲んでって言って",
        "パパに遅くなるって伝えた",
        "パパに遅くなるって伝えてある？",
        "パパに遅くなるって伝えないで",
        "パパには内緒でプレゼント買うって伝えて",
        "パパに写真を送って",
        "パパの携帯に電話してって伝えて",
        "パパのスマホに写真を送って",
        "send Daddy the photos",
        "パパに似合う服を教えて",
        "パパが5時に帰るって言ってた",
        "パパが帰ってきたら電気つけて",
        "英語でありがとうって言って",
        "ただいま",
        "明日の午前中は留守にします",
        "5時まで留守にします",
        "明日は留守？",
        "来週の旅行の天気を教えて",
        "tell Daddy at 6 to buy milk",
        "tell me a joke",
        "tell the kids a story",
        "let everyone in",
    ):
        await say(sentence)
        assert family.heard == {}, sentence
        assert "until" not in home.state("binary_sensor", "away").attributes, sentence


async def test_everyone_is_named(home, family, say):
    answer = await say("みんなにご飯って知らせて", at="robot")
    assert answer == "robot、パパ、ママに「ご飯」と伝えます。"
    assert family.got["dad"] == ["robotから伝言です。ご飯"]
    assert len(family.heard) == 3


@pytest.mark.parametrize(
    "sentence",
    [
        "おばあちゃんに着いたって伝えて",
        "太郎に宿題やってって伝えて",
        "ケンタに宿題やってって伝えて",
        "ゆいちゃんに宿題やってって言って",
        "パパとおばあちゃんに着いたって伝えて",
        "子どもが帰ってきたらおやつあるって伝えて",
        "tell Ken that I am late",
    ],
)
async def test_an_unknown_name_is_asked_about(family, say, sentence):
    assert "ママ" in await say(sentence)
    assert family.heard == {}


async def test_a_child_is_told_on_the_speaker(home, family, say):
    await home.call("set_person", name="太郎")
    assert "太郎に何を伝えますか" in await say("太郎に伝えてほしいことがあるんだけど")
    assert "スピーカー" in await say("太郎くんに宿題やってって伝えて")
    assert family.heard == {"robot": ["太郎へ。ママから伝言です。宿題やって"]}


async def test_the_answer_says_when_it_is_held(home, family, say):
    await home.call("hush", recipients=["パパ"])
    assert "終わってから" in await say("パパに遅くなるって伝えて")
    assert "パパに「遅くなる」と伝えますか" in await say("遅くなるって伝えて")
    assert "もう家に" in await say("パパが帰ってきたらお風呂って言って")
    assert "robotに" in await say("robotでご飯だよって言って")
    assert "何を" in await say("パパに伝えて")


@pytest.mark.parametrize(
    ("sentence", "at", "line"),
    [
        (
            "パパが帰ってきたらお風呂洗ってって言って",
            "dad",
            "ママから伝言です。お風呂洗って",
        ),
        (
            "パパが帰ったらrobotにおかえりって言って",
            "robot",
            "ママから伝言です。おかえり",
        ),
        ("パパが帰ってきたら教えて", "mum", "パパが帰ってきました。"),
        ("when Daddy gets home, tell him to call", "dad", "ママから伝言です。call"),
        ("tell Daddy to call when he gets home", "dad", "ママから伝言です。call"),
        ("let me know when Daddy is home", "mum", "パパが帰ってきました。"),
    ],
)
async def test_a_message_waits_for_a_return(home, family, say, sentence, at, line):
    await family.move(dad="not_home")
    assert "パパ" in await say(sentence)
    await home.restart()
    assert family.heard == {}
    await family.move(dad="home")
    assert family.heard == {at: [line]}


async def test_a_member_of_a_group_says_who_they_are_once(home, family, say):
    await family.add_phone("group")
    assert "どなた" in await say("私だけに薬って伝えて", "group", "U1")
    assert "覚えました" in await say("私はママです", "group", "U1")
    assert "別の人" in await say("ママだよ", "group", "U2")
    assert "覚えられません" in await say("パパです", "robot")
    await home.restart()
    await say("パパに遅くなるって伝えて", "group", "U1")
    await say("私だけに薬って伝えて", "group", "U1")
    assert family.heard == {
        "dad": ["ママから伝言です。遅くなる"],
        "mum": ["ママから伝言です。薬"],
    }


AWAY = {
    "20日まで留守にします": (None, 12, 20),
    "明日から1週間旅行でいないから通知止めて": (None, 13, 19),
    "明日から3日間留守にするね": (None, 13, 15),
    "15日から2泊3日で家族で旅行に行きます": (None, 15, 17),
    "金曜から日曜までみんなで帰省します": (None, 15, 17),
    "金曜から日曜まで旅行で家空けるね": (None, 15, 17),
    "20日まで誰も家にいません": (None, 12, 20),
    "明日は一日留守にします": (None, 13, 13),
    "1/15〜1/18 留守にします": (None, 15, 18),
    "一週間ほど留守にします": (None, 12, 18),
    "20日まで留守にするからゴミの通知いらない": (None, 12, 20),
    "来週は留守です": (None, 18, 24),
    "週末は家を空けます": (None, 16, 17),
    "パパは明日から20日まで出張です": ("パパ", 13, 20),
    "20日までパパがいない": ("パパ", 12, 20),
    "明後日まで出張": ("ママ", 12, 14),
    "we are away until the 20th": (None, 12, 20),
    "we're on vacation from Friday to Sunday": (None, 15, 17),
    "I'm away for 3 days": ("ママ", 12, 14),
    "Daddy is away next week": ("パパ", 18, 24),
}


async def test_absences(home, family, say):
    for sentence, (name, start, until) in AWAY.items():
        await say(sentence, "mum" if name else "robot")
        person = name and family.person(name)
        shown = home.state("binary_sensor", "away", person).attributes
        days = (shown.get("start"), shown.get("until"))
        assert days == (f"2027-01-{start}", f"2027-01-{until}"), sentence
        await say(f"{name}の留守を解除して" if name else "留守を解除して")
        assert "until" not in home.state("binary_sensor", "away", person).attributes


async def test_coming_back_early(home, family, say):
    assert "いつまで" in await say("明日から留守にします")
    await say("20日まで家族で留守にします")
    assert (await say("ただいま")).endswith("留守の設定を終えますか？")
    await home.wait(days=2)
    assert "戻します" in await say("ただいま")
    assert home.state("binary_sensor", "away").state == "off"
    assert "no absence" in await say("end away mode")


async def test_on_ones_own_phone_an_absence_is_ones_own(home, family, say):
    def away():
        who = (None, family.person("パパ"), family.person("ママ"))
        return [home.state("binary_sensor", "away", x).state == "on" for x in who]

    assert "「みんな」" in await say("20日まで留守にします")
    assert (await say("みんな")).startswith("家族みんな、")
    assert away()[0]
    await say("留守を解除して")
    await say("20日まで留守にします")
    assert away() == [False, False, True]
    await home.wait(days=1)
    assert await say("ただいま", "dad") == "おかえりなさい。"
    assert away() == [False, False, True]
    await say("ただいま")
    for everyone in (
        "みんな1月20日まで留守",
        "20日まで家族旅行です",
        "うちは20日まで留守です",
        "私たちは20日まで留守にします",
        "We are away until January 20.",
    ):
        assert not any(away()), everyone
        await say(everyone)
        assert all(away()), everyone
        await say("みんなの留守を解除して")


async def test_asking_how_long(family, say):
    assert "ありません" in await say("留守はいつまで？")
    await say("パパは20日まで出張")
    for question in (
        "留守はいつまで？",
        "いつまで留守だっけ",
        "パパの留守はいつまでですか",
        "夫はいつまで留守？",
        "留守の予定を教えて",
        "how long is Daddy away?",
    ):
        answer = await say(question, "robot") or ""
        assert "パパ" in answer, question
        assert "20" in answer, question
    assert "ありません" in await say("ママの留守はいつまで？")
    await say("来週は留守です")
    assert "取り消しました" in await say(
        "旅行なくなったから、留守の設定は取り消しといて"
    )


async def test_only_the_sender_takes_a_message_back(home, family, say):
    await family.move(dad="not_home")
    await say("パパが帰ってきたらお風呂洗ってって言って")
    await home.restart()
    for elsewhere in ("dad", "robot"):
        assert "伝言はありません" in await say("伝言を取り消して", elsewhere)
    assert "「お風呂洗って」を取り消しました" in await say("パパへの伝言を取り消して")
    await say("パパが帰ってきたら鍵って言って")
    await say("パパに遅くなるって伝えて")
    assert "「鍵」です" in await say("さっきの伝言キャンセル")
    assert "取り消しました" in await say("はい")
    assert "取り消せません" in await say("伝言を取り消して")
    await say("パパが帰ってきたら薬って言って")
    assert "took back" in await say("cancel all my messages")
    await home.restart()
    await family.move(dad="home")
    assert family.heard == {"dad": ["ママから伝言です。遅くなる"]}


async def test_the_sender_hears_of_a_message_that_waited_in_vain(home, family, say):
    await family.move(dad="not_home")
    await say("パパが帰ってきたらお風呂洗ってって言って")
    await home.wait(days=8, step=86400)
    assert list(family.heard) == ["mum"]
    assert "届いていません" in family.got["mum"][0]


@pytest.mark.parametrize(
    ("sentence", "at"),
    [
        ("18時に夫に牛乳買ってって伝えて", "dad"),
        ("パパに6時に牛乳買ってって言っといて", "dad"),
        ("18時にパパに牛乳買ってってリマインドして", "dad"),
        ("パパに牛乳買ってって18時に伝えて", "dad"),
        ("robotに18時に牛乳飲んでって言って", "robot"),
        ("tell Daddy at 6 pm to buy milk", "dad"),
        ("18時に私だけに牛乳って教えて", "mum"),
    ],
)
async def test_a_message_with_a_time_comes_then(home, family, say, sentence, at):
    await say(sentence)
    assert family.heard == {}
    await home.wait_until("2027-01-12 18:00")
    assert list(family.heard) == [at]


async def test_a_reminder_set_aloud_follows_whoever_set_it(home, family, say):
    await say("robotに18時に薬って言って")
    await family.move(dad="not_home", mum="not_home")
    await home.wait_until("2027-01-12 18:00")
    assert list(family.heard) == ["mum"]


@pytest.mark.parametrize(
    "text",
    [
        "お風呂洗ってってパパが帰ってきたら伝えて",
        "お風呂洗ってって、パパが帰ったら言っといて",
        "お風呂洗ってってパパが帰ってきたらパパに伝えて",
        "お風呂洗ってってパパに帰ってきたら伝えて",
        "パパにお風呂洗ってって帰ってきたら伝えて",
    ],
)
async def test_the_homecoming_may_come_last(home, family, say, text):
    await family.move(dad="not_home")
    assert await say(text) == "パパが帰ってきたら、パパに「お風呂洗って」と伝えます。"
    assert "お風呂" not in await say("お知らせある？", "dad")
    await family.move(dad="home")
    assert family.heard == {"dad": ["ママから伝言です。お風呂洗って"]}


async def test_who_is_home(home, family, say):
    await family.move(dad="病院")
    await home.call("set_person", name="太郎")
    out = "パパは外出中です。"
    everyone = f"ママは家にいます。{out}太郎が家にいるかは、わかりません。"
    answers = {
        "パパは家にいる？": out,
        "夫もう帰ってる？": out,
        "ねえ、パパ帰ってきた？": out,
        "パパはまだ帰ってないの？": out,
        "ママいますか": "ママは家にいます。",
        "今誰が家にいる？": everyone,
        "家に誰かいる": everyone,
        "みんな家にいる？": everyone,
        "is Daddy home yet": "Out: パパ.",
        "パパは会社にいる？": f"行き先や出入りの時刻はわかりません。{out}",
        "猫は家にいる？": None,
    }
    assert {text: await say(text) for text in answers} == answers


@pytest.mark.parametrize("name", ["はると", "ももか", "のぞみ"])
@pytest.mark.parametrize("when", ["16時に", "16時", "30分後に", "今日の夕方"])
async def test_a_name_may_begin_like_a_particle(home, family, say, name, when):
    await home.call("set_person", name=name)
    await say(f"{when}{name}にピアノって言って")
    await home.wait(hours=5, step=1800)
    assert family.heard == {"robot": [f"ママから伝言です。{name}、ピアノ"]}


@pytest.mark.parametrize("thing", ["はみがき", "ハンカチ", "ハム", "はんこ", "ノート"])
async def test_so_may_a_message(say, thing):
    assert f"「{thing}」" in await say(f"16時に{thing}って言って")


@pytest.mark.parametrize(
    "text",
    [
        "18時にパパに内緒でケーキ買ってって言って",
        "パパに内緒で18時にケーキって教えて",
        "18時にパパに秘密でケーキって伝えて",
        "18時にパパに黙ってケーキって教えて",
        "パパにバレないように18時にケーキってリマインドして",
        "パパには言わないで18時にケーキって教えて",
        "パパに内緒でケーキ買ったって伝えて",
    ],
)
async def test_a_secret_never_goes_to_whom_it_is_kept_from(home, family, say, text):
    await say(text)
    await home.wait(hours=6)
    assert family.heard.keys() <= {"mum"}


@pytest.mark.parametrize("when", ["", "18時に"])
@pytest.mark.parametrize("to", ["パパには", "パパのみに", "パパ宛てに", "パパにだけ"])
async def test_messages_and_reminders_are_addressed_alike(home, family, say, when, to):
    await say(f"{when}{to}ケーキって伝えて")
    await home.wait(hours=6)
    assert family.heard == {"dad": ["ママから伝言です。ケーキ"]}
