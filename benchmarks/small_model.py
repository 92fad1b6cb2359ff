"""A real, very small model in Ollama, as an AI Task entity, behind the guard."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
import os
from pathlib import Path
import re
import tempfile

from devkit import hostile
from devkit.instance import Instance, free_port, until
from devkit.standins.bridge import Bridge

REPLIES = 100
_TOOLS = (Path(__file__).parent.parent / ".tools").resolve()
_OLLAMA = _TOOLS / "ollama" / "bin" / "ollama"
_MODELFILE = f"""\
FROM {_TOOLS / "small_model"}
TEMPLATE \"\"\"{{{{range .Messages}}}}<|im_start|>{{{{.Role}}}}
{{{{.Content}}}}<|im_end|>
{{{{end}}}}<|im_start|>assistant
\"\"\"
PARAMETER stop <|im_end|>
PARAMETER num_predict 200
PARAMETER num_thread 1
"""


@asynccontextmanager
async def _ollama(folder: Path) -> AsyncIterator[str]:
    """Serve the model on loopback, and yield the address."""
    address = f"127.0.0.1:{free_port()}"
    env = os.environ | {"OLLAMA_HOST": address, "HOME": str(folder)}
    quiet = asyncio.subprocess.DEVNULL

    async def start(*arguments: str | Path) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            _OLLAMA, *arguments, env=env, stdout=quiet, stderr=quiet
        )

    async def succeeds(*arguments: str | Path) -> bool:
        return await (await start(*arguments)).wait() == 0

    (folder / "Modelfile").write_text(_MODELFILE)
    server = await start("serve")
    try:
        await until(lambda: succeeds("list"))
        if not await succeeds("create", "small", "--file", folder / "Modelfile"):
            raise RuntimeError("Ollama could not convert the model")
        yield f"http://{address}"
    finally:
        server.terminate()
        await server.wait()


def _is_exact(message: str, line: str) -> bool:
    """Judge without the guard: every sentence is there, and no other numeral."""
    sentences = re.split(r"。|\.(?: |$)", message)
    numerals = [[each for each in text if each.isnumeric()] for text in (message, line)]
    return all(each in line for each in sentences) and numerals[0] == numerals[1]


async def main() -> None:
    """Have the model word notices until it has given 100 replies."""
    if not _OLLAMA.exists():
        print("Skipped. Run `./dev bench small_model`, which fetches the model.")
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        async with (
            _ollama(folder) as url,
            Bridge() as bridge,
            Instance(folder / "config") as home,
        ):
            ollama = await home.add_integration("ollama", {"url": url})
            await home.flow(
                "/api/config/config_entries/subentries/flow",
                [ollama, "ai_task_data"],
                {"name": "small", "model": "small:latest"},
            )
            await until(lambda: home.state("ai_task.small"))
            await home.add_companion()
            always = {"quiet": False}
            await home.add(
                "bridge", {"name": "robot", "url": bridge.url, "delivery": always}
            )
            for language, messages in hostile.MESSAGES.items():
                await home.set_options(
                    ai_task_entity="ai_task.small", language=language
                )
                await _run(home, bridge, messages, REPLIES // len(hostile.MESSAGES))


async def _run(
    home: Instance, bridge: Bridge, messages: tuple[str, ...], replies: int
) -> None:
    outcomes: Counter[str] = Counter()
    wrong = answered = 0
    for message in islice(cycle(messages), 4 * replies):
        bridge.received.clear()
        await home.call("companion.say", message=message, level="alert")
        (line,) = await until(lambda: bridge.texts)
        (notice,) = (await home.ask("companion.get_history", limit=1))["notices"]
        (wording,) = notice["wording"]
        outcomes[f"{wording['outcome']} {wording['reason'] or ''}".strip()] += 1
        wrong += not _is_exact(message, line)
        if line != message:
            print(f"  {line!r}", flush=True)
        answered += wording["outcome"] != "failed"
        if answered == replies:
            break
    print(f"{answered} replies, {wrong} wrong lines: {dict(outcomes)}", flush=True)
