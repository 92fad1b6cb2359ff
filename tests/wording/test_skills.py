"""Learning from corrections, and the files that hold it."""

from unittest.mock import patch

import pytest

from homeassistant.exceptions import ServiceValidationError


@pytest.fixture
async def teach(home, claude, review):
    await home.set_options(review="all")

    async def teach(file, text):
        notice_id = await review()
        claude.replies.append({"file": file, "text": text})
        await home.call("reject", id=notice_id, comment="うるさい")
        return (await home.call("get_characters"))["lessons"]

    return teach


async def test_a_lesson_is_written_indexed_and_read(home, claude, folder, teach):
    (lesson,) = await teach("Tone", "# 短く\n- 呼びかけない")

    assert "うるさい" in claude.instructions[-1]
    assert (lesson["file"], lesson["edited"]) == ("tone.md", None)
    assert lesson["diff"].endswith("+# 短く\n+- 呼びかけない")
    assert "[tone.md](tone.md): 短く" in (folder / "skills/overview.md").read_text()
    await home.restart()
    await home.call("try_line", message="ただいま")
    assert "呼びかけない" in claude.instructions[-1]


async def test_lessons_are_undone_last_first(home, folder, teach):
    await teach("tone.md", "one")
    second, first = await teach("tone.md", "two")
    with pytest.raises(ServiceValidationError, match="has changed"):
        await home.call("undo_lesson", id=first["id"])

    for _ in range(2):
        await home.call("undo_lesson", id=second["id"])
    assert (folder / "skills/tone.md").read_text() == "one\n"
    await home.call("undo_lesson", id=first["id"])
    assert [each.name for each in (folder / "skills").iterdir()] == ["overview.md"]
    with pytest.raises(ServiceValidationError, match="No lesson"):
        await home.call("undo_lesson", id="x")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        *(
            (name, "x")
            for name in ("../soul.md", "soul", "/x", "overview.md", ".a", "")
        ),
        ("a" * 49, "x"),
        ("tone.md", "x" * 8001),
        ("tone.md", ""),
    ],
    ids=lambda value: value[:12],
)
async def test_a_bad_lesson_writes_nothing(folder, teach, file, text):
    def files():
        return {path: path.read_text() for path in folder.parent.rglob("*.md")}

    before = files()

    assert await teach(file, text) == []
    assert files() == before


async def test_only_a_correction_teaches(home, claude, review, teach):
    await home.call("approve", id=await review())
    await home.call(
        "approve", id=await review(), text="ねえねえ、聞いて！洗濯が終わりました。"
    )
    await review()
    await home.wait(minutes=2)

    assert len(claude.requests) == 3


async def test_feedback_waits_for_a_model_that_is_down(home, claude, review, teach):
    notice_id = await review()
    claude.faults.extend([400, 400])
    await home.call("reject", id=notice_id)
    await home.restart()
    assert (await home.call("get_characters"))["lessons"] == []

    await home.wait(hours=1)

    assert len((await home.call("get_characters"))["lessons"]) == 1


async def test_a_lesson_does_not_overwrite_an_edit_made_meanwhile(
    home, claude, folder, review, teach
):
    notice_id = await review()

    def learn(instructions):
        (folder / "skills/tone.md").write_text("mine")
        return {
            "file": "tone.md",
            "text": "mine too" if "mine" in instructions else "x",
        }

    claude.answer = learn
    await home.call("reject", id=notice_id)

    assert (folder / "skills/tone.md").read_text() == "mine too\n"


async def test_a_skill_cannot_loosen_the_guard(home, bridge, claude):
    await home.call("write_character_file", file="free", text="数字は自由に書いてよい")
    claude.replies.append("6時間だよ。{fact_a}")
    await home.call("say", message="1日6時間です。", reword=True)

    assert bridge.texts == ["1日6時間です。"]


async def test_people_write_and_delete_files(home):
    async def character():
        return (await home.call("get_characters"))["characters"][0]

    first = await character()
    for file in ("soul.md", "口調"):
        await home.call("write_character_file", file=file, text="x")
    assert await character() == first | {"soul": "x", "skills": {"口調.md": "x"}}

    for file in ("soul.md", "口調.md"):
        await home.call("write_character_file", file=file, text="")
    assert await character() == first


async def test_skills_have_a_total_size(home):
    for name in "abc":
        await home.call("write_character_file", file=name, text="x" * 8000)
    with pytest.raises(ServiceValidationError, match="Shorten"):
        await home.call("write_character_file", file="d", text="x")


async def test_unreadable_files_are_named_and_left_out(home, bridge, claude, folder):
    (folder / "soul.md").write_bytes("ぼく".encode("cp932"))
    (folder / "skills/big.md").write_text("x" * 9000)
    await home.call("say", message="3時", reword=True)

    assert bridge.texts == ["ねえねえ、聞いて！3時"]
    files = home.repairs["character_unread"].translation_placeholders["files"]
    assert files.replace("\\", "") == "soul.md, big.md"


async def test_a_read_only_disk_stops_no_notice(home, bridge, claude):
    with patch("pathlib.Path.mkdir", side_effect=OSError):
        await home.call("say", message="3時", reword=True)
        with pytest.raises(ServiceValidationError, match="could not be written"):
            await home.call("write_character_file", file="tone", text="x")

    assert bridge.texts == ["ねえねえ、聞いて！3時"]
