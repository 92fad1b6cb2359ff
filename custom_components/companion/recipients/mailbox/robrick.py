"""The Robrick programs that make a RoBoHoN fetch its mailbox, speak and listen.

They use only blocks and inputs that public Robrick programs are seen to use.
"""

from xml.etree.ElementTree import Element

from ...desk.notice import Motion
from ...runtime.values import frozen
from ...text.language import Language, Phrase
from .blocks import Value, block, compare, forever, get, leave, program, put, when
from .robot import INVITED

KEYWORD = "オシラセ"
RETRY_SECONDS = 15

# A motion cannot come from a variable, so each has a branch. Few names are known.
_MOTIONS = {
    Motion.WAVE: "大きく右手を上げる",
    Motion.RAISE_HAND: "大きく右手を上げる",
    Motion.BOW: "よろしくね",
    Motion.CHEER: "乾杯！",
}
_WATCHING = Phrase(
    ja="お知らせが届いたら、ぼくが伝えるね。", en="I will tell you when a notice comes."
)
_NO_NOTICES = Phrase(ja="いまはお知らせはないよ。", en="There are no notices now.")
_INVITATION = Phrase(
    ja="聞きたいことがあったら、言ってね。", en="Ask me anything that you like."
)
_UNREACHABLE = Phrase(
    ja="ホームアシスタントにつながらないみたい。確認してね。",
    en="I cannot reach Home Assistant. Please check it.",
)

# The program's variables, as its owner sees them in the editor.
_SPOKEN = "話し終えた番号"
_RESPONSE = "応答"
_NOTICE = "お知らせ"
_CONNECTED = "つながった"
_STARTED = "あいさつした"
_TURN = "聞いた番号"
_WORDS = "聞いた言葉"
_LISTENED = "聞いた"


@frozen()
class Mailbox:
    """Where a program posts, and the header that lets it in."""

    url: str
    token_header: tuple[str, str]


def watch(mailbox: Mailbox, language: Language) -> str:
    """Return the program that keeps polling, and so speaks first."""
    # Once, so that whoever starts it hears whether it works.
    greeting = when(
        get(_CONNECTED), [_say(_WATCHING(language))], [_say(_UNREACHABLE(language))]
    )
    pause = block("robohon_toNumber", STRING_VALUE=_field("wait"))
    idle = when(_is_empty(_field("listen")), [_wait(pause)], _listen(_field("turn")))
    return program(
        block("robohon_startBlocks"),
        *(put(each, "") for each in (_SPOKEN, _TURN, _WORDS)),
        put(_STARTED, _truth(False)),
        forever(
            *_fetch(mailbox, "listens=1"),
            when(
                block("logic_negate", BOOL=get(_STARTED)),
                [greeting, put(_STARTED, _truth(True))],
            ),
            when(
                get(_CONNECTED),
                [when(_is_empty(_field("text")), [idle], _tell())],
                [_wait(RETRY_SECONDS)],
            ),
        ),
    )


def ask(mailbox: Mailbox, language: Language) -> str:
    """Return the program that says all on a keyword, and takes a question."""
    invite = [
        when(_is_empty(get(_SPOKEN)), [_say(_NO_NOTICES(language))]),
        _say(_INVITATION(language)),
        *_listen(_joined(INVITED, _field("turn"))),
    ]
    idle = [
        when(
            _is_empty(_field("listen")),
            [when(get(_LISTENED), [leave()], invite)],
            _listen(_field("turn")),
        ),
        put(_LISTENED, _truth(True)),
    ]
    return program(
        block("robohon_listenStart", KEYWORD=KEYWORD),
        put(_LISTENED, _truth(False)),
        *(put(each, "") for each in (_SPOKEN, _TURN, _WORDS)),
        forever(
            *_fetch(mailbox, "listens=1&asked=1"),
            when(
                get(_CONNECTED),
                [when(_is_empty(_field("text")), idle, _tell())],
                [_say(_UNREACHABLE(language)), leave()],
            ),
        ),
    )


PROGRAMS = {"watch": watch, "ask": ask}


def _fetch(mailbox: Mailbox, body: str) -> list[Element]:
    """Return statements that post, and note whether the mailbox itself answered."""
    request = block(
        "robohon_webapi_base_new",
        {"METHOD": "POST"},
        {"items": "2", "method": "POST"},
        URL=mailbox.url,
        HEADER0=_header(*mailbox.token_header),
        HEADER1=_header("Content-Type", "application/x-www-form-urlencoded"),
        WEBAPI_BODY=_joined(
            f"{body}&ack=", get(_SPOKEN), "&turn=", get(_TURN), "&words=", get(_WORDS)
        ),
    )
    parse = [
        put(_NOTICE, block("dict_create", VALUE=get(_RESPONSE))),
        put(_CONNECTED, block("dict_in", DICT=get(_NOTICE), KEY="text")),
    ]
    return [
        put(_CONNECTED, _truth(False)),
        put(_RESPONSE, request),
        # Parsing an error page, as while Home Assistant starts, could end the program.
        # Text that sorts from "{" to just before "|" is text that starts with "{".
        when(
            compare(get(_RESPONSE), "GTE", "{"),
            [when(compare(get(_RESPONSE), "LT", "|"), parse)],
        ),
        when(get(_CONNECTED), [put(_TURN, ""), put(_WORDS, "")]),
    ]


def _tell() -> list[Element]:
    """Return statements that say the piece, and keep its id for the next request."""
    speak = _say(_field("text"))
    for motion, name in _MOTIONS.items():
        moving = block("robohon_speakmove", {"MOTION": name}, WORD=_field("text"))
        speak = when(compare(_field("motion"), "EQ", motion.value), [moving], [speak])
    return [speak, put(_SPOKEN, _field("id"))]


def _listen(turn: Element) -> list[Element]:
    """Return statements that wait for words, and keep them for the next request."""
    return [
        block("robohon_listenwaitany"),
        put(_WORDS, block("robohon_lastlistenword")),
        put(_TURN, turn),
    ]


def _joined(*texts: Value) -> Element:
    inputs = {f"ADD{place}": text for place, text in enumerate(texts)}
    return block("text_join", None, {"items": str(len(texts))}, **inputs)


def _header(name: str, value: str) -> Element:
    return block("robohon_webapi_header", HEADER_NAME=name, HEADER_VALUE=value)


def _field(key: str) -> Element:
    return block("dict_get", DICT=get(_NOTICE), KEY=key)


def _is_empty(text: Element) -> Element:
    return block("text_isEmpty", VALUE=text)


def _truth(value: bool) -> Element:
    return block("logic_boolean", {"BOOL": "TRUE" if value else "FALSE"})


def _say(text: Value) -> Element:
    return block("robohon_speak", WORD=text)


def _wait(seconds: Value) -> Element:
    return block("robohon_wait", SEC=seconds)
