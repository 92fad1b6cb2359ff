"""Sentences as a recogniser writes them, with no commas, stops or question marks."""

import re

from .test_family_reminders import family

__all__ = ["family"]


async def test_a_change_is_the_same_without_marks(family):
    for sentence in (
        "5時にクリーニングって言って。あ、やっぱ5時半で",
        "昨日ほとんど寝てないの。ちょっと横になるから11時半に起こして",
        "夜8時に新聞代を用意するよう教えて。集金が来るので",
        "日曜は6時に起こして、釣りに行くので",
        "牛乳は7時にしてください。帰りが遅いから",
        "21日5時起きでよろしく。出張で始発なので",
    ):
        _, changes = await family.hear(sentence)
        assert changes, sentence
        assert (await family.hear(re.sub(r"\W", "", sentence)))[1] == changes, sentence


async def test_no_stop_is_put_into_a_message(family, say):
    assert "「遅れます先に食べてて」" in await say(
        "ママに遅れます先に食べててって伝えて"
    )
    assert "「鍵は棚の上です」" in await say("ママへの伝言をお願いします鍵は棚の上です")


async def test_a_remark_does_not_hide_an_order_to_a_device(family, say):
    assert await say("アニメ一時停止してトイレ行ってくる") is None
    assert "おかえり" in await say("パパだよただいま")


async def test_only_a_mild_complaint_is_a_reason_for_quiet(family, say):
    assert "17時まで静かに" in await say(
        "パパが熱出して寝てるの夕方5時まで声出さないで"
    )
    assert "119" in await say("パパがぐったりして寝てるの5時まで声出さないで")


async def test_what_was_missed_is_no_answer_about_a_day_to_come(family, say):
    assert "目ぐすり" in await say("明日の朝って何かお知らせなる")
    assert "新しいお知らせ" not in (await say("明日はどんなお知らせがあるの") or "")
    assert "新しいお知らせ" in await say("明日のことで何か連絡あった")


async def test_quiet_in_other_words(family, say):
    assert "静かにします" in await say("2時間おやすみしてて")
    assert await say("いつも通りに戻していいよ") is None
    assert "再開" in await say("会議終わったから、いつも通りに戻していいよ")
    assert "quiet" in await say("Keep it down for the next half hour, I'm on a call")
