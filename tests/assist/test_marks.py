"""An answer that a voice device reads aloud keeps what its marks mean."""


async def test_a_notice_said_again(home, say):
    await home.call("say", message="バックアップ❌")

    assert await say("もう一回言って") == "バックアップ❌"
    spoken = await say("もう一回言って", satellite_id="assist_satellite.kitchen")
    assert spoken.split() == ["バックアップ", "NG"]
