"""Things that happen. Each adds its inputs, and the facts that they are, to a story."""

from .story import DAY, HOME_ASSISTANT, HOUR, HUSH, MINUTE, MISSED

HOST = {"down": "ダウン", "up": "復旧", "flapping": "不安定.*"}
STORM = r"ほか.*\d+件"
SENSOR = {
    "on": "異常|検知|濡れ",
    "off": "正常|戻り|なくなり|検知していません|止まり|乾",
}
SAFETY_SENSORS = {
    "smoke": "台所の警報器",
    "gas": "コンロの警報器",
    "moisture": "洗面所の床",
}
APOLOGY = {MISSED: "できませんでした"}
DOSES = (8, 12, 20)


def post(body):
    return lambda world: world.post(body)


def message(story, chance, at):
    text = f"荷物{len(story.subjects):03}号が届きました。"
    subject = story.subject(text[:6], {"said": "届きました"})
    story.add(at, lambda world: world.call("say", message=text), subject, "said")


def one_off_alert(story, chance, at):
    name = f"job{len(story.subjects):03}"
    subject = story.subject(name, {"said": "失敗"})
    for count in range(chance.randint(1, 3)):
        text = f"{name} に失敗しました（{count + 1}回目）"
        story.add(at + count * 20 * MINUTE, post(text), subject, "said", news=not count)


def _host(story, name, **traits):
    return story.subject(name, HOST, normal="up", patience=12 * MINUTE, **traits)


def _report_host(story, at, host, state, **traits):
    mark = "🔴" if state == "down" else "🟢"
    story.add(at, post(f"{mark} [node] {host.name}"), host, state, **traits)


def host_fault(story, chance, at):
    host = _host(story, chance.choice(["nas1", "router2", "camera3"]))
    at = story.free(host.name, at)
    _report_host(story, at, host, "down")
    _report_host(story, at + 20 * MINUTE, host, "down", news=False)
    _report_host(story, at + chance.choice([40, 180, 600]) * MINUTE, host, "up")


def lasting_fault(story, chance, at):
    _report_host(story, at, _host(story, f"pump{len(story.subjects):03}"), "down")


def urgent_fault(story, chance, at):
    """A sender that gives a topic and a status, and repeats itself."""
    pump = story.subject("井戸", {"down": "止まり", "up": "動き"}, normal="up")
    at = story.free(pump.name, at)
    down = {
        "message": "井戸のポンプが止まりました",
        "status": "down",
        "level": "urgent",
    }
    up = {"message": "井戸のポンプが動き出しました", "status": "up"}
    topic = {"topic": "well"}
    story.add(at, post(down | topic), pump, "down", urgent=True)
    story.add(
        at + 5 * MINUTE, post(down | topic), pump, "down", urgent=True, news=False
    )
    story.add(at + chance.choice([20, 500]) * MINUTE, post(up | topic), pump, "up")


def flapping(story, chance, at):
    host = _host(story, "wifi4")
    at = story.free(host.name, at)
    for turn in range(chance.randint(6, 9)):
        _report_host(story, at + turn * 2 * MINUTE, host, ("down", "up")[turn % 2])


def storm(story, chance, at):
    first = len(story.subjects)
    for number in range(first, first + chance.randint(12, 16)):
        _report_host(story, at, _host(story, f"vm{number:03}", summary=STORM), "down")


def backup(story, chance, at):
    """A script that gives no status: it fails, works, and perhaps fails again."""
    subject = story.subject("backup", {"failed": "failed", "OK": "OK"}, normal="")
    at = story.free(subject.name, at)
    for turn in range(chance.randint(2, 4)):
        state = ("failed", "OK")[turn % 2]
        story.add(at + turn * 45 * MINUTE, post(f"backup {state}"), subject, state)


def _readings(story, at, name, unit, values, news):
    states = {str(value): rf"(?<![\d-]){value}{unit}" for value in values}
    subject = story.subject(name, {}, normal="", patience=17 * MINUTE)
    subject.states |= states
    at = story.free(name, at)
    for turn, value in enumerate(values):
        text = f"{name} {value}{unit}"
        when = at + turn * (10 if news else 30) * MINUTE
        story.add(when, post(text), subject, str(value), news=news or not turn)


def moving_reading(story, chance, at):
    name, unit, values = chance.choice(
        [
            ("CO濃度", "ppm", [50, 200, 800]),
            ("冷凍庫の温度", "℃", [-15, -4, 8]),
            ("水位", "cm", [30, 55, 90, 140]),
        ]
    )
    _readings(story, at, name, unit, values, news=True)


def steady_reading(story, chance, at):
    name = f"disk{len(story.subjects):03} usage"
    _readings(story, at, name, "%", [81, 82, 81, 83], news=False)


def urgent_text(story, chance, at):
    """An alarm with no all-clear, which someone acknowledges, and which comes again."""
    subject = story.subject("非常ボタン", {"said": "押されました"})
    at = story.free(subject.name, at)
    for when in (at, at + chance.choice([15, 180]) * MINUTE):
        act = post("🚨 非常ボタンが押されました")
        fact = story.add(when, act, subject, "said", urgent=True)
        if chance.random() < 0.5:
            story.add(when + 5 * MINUTE, lambda w, f=fact: w.acknowledge(subject, f))


def safety_sensor(story, chance, at):
    kind, name = chance.choice(list(SAFETY_SENSORS.items()))
    entity_id = f"binary_sensor.{kind}"

    def become(state):
        return lambda world: world.set_state(
            entity_id, state, friendly_name=name, device_class=kind
        )

    async def prepare(world):
        await become("off")(world)
        await world.home.add("entities", name=kind, entities=[entity_id])

    subject = story.subject(name, SENSOR, prepare, normal="off")
    at = story.free(name, at)
    for minutes in chance.choice([[4], [3, 3, 3, 90], [300]]):
        story.add(at, become("on"), subject, "on", urgent=True)
        story.add(at := at + minutes * MINUTE, become("off"), subject, "off")
        at += 4 * MINUTE


def hot_room(story, chance, at):
    def become(degrees):
        return lambda world: world.set_state(
            "sensor.t", degrees, unit_of_measurement="°C"
        )

    async def prepare(world):
        await world.set_state("sensor.rh", 75, unit_of_measurement="%")
        await become(24)(world)
        sensors = {"temperature_sensor": "sensor.t", "humidity_sensor": "sensor.rh"}
        await world.home.add("heat_room", name="寝室", **sensors)

    states = {"danger": "危険", "eased": "和らぎ"}
    room = story.subject("寝室", states, prepare, normal="eased", again_every=2 * HOUR)
    at = story.free(room.name, at)
    for _ in range(chance.randint(1, 3)):
        story.add(at, become(35), room, "danger", urgent=True)
        at += chance.choice([50, 150, 280]) * MINUTE
        story.add(at, become(24), room, "eased")
        at += chance.choice([40, 200]) * MINUTE


def medicine(story):
    """Every day's doses, until the story ends. Add it last."""
    cron = f"0 {','.join(map(str, DOSES))} * * *"
    subject = story.subject(
        "お薬",
        {"said": "お薬"} | APOLOGY,
        lambda world: world.call(
            "set_reminder", message="お薬を飲む時間です。", cron=cron
        ),
        chosen_time=True,
    )
    end, day = story.end, story.start
    while day < end:
        for at in (day.replace(hour=hour) for hour in DOSES):
            if at < end:
                story.add(at, None, subject, "said")
        day += DAY


def errand(story, chance, at):
    name = f"用事{len(story.subjects):03}"
    subject = story.subject(
        name,
        {"said": name} | APOLOGY,
        lambda world: world.call("set_reminder", message=name, at=str(at)),
        chosen_time=True,
    )
    story.add(at, None, subject, "said")


def downtime(story, at, length):
    story.outage(HOME_ASSISTANT, at, length, lambda w: w.stop(), lambda w: w.start())


def restart(story, chance, at):
    downtime(story, at, chance.choice([1, 7, 45]) * MINUTE)


def restart_over_a_dose(story, chance, at, doses=DOSES):
    at = at.replace(hour=chance.choice(doses), minute=0) - MINUTE
    downtime(story, at, chance.choice([7, 90, 200]) * MINUTE)


def long_downtime(story, chance, at):
    if story.start + DAY <= at < story.start + 2 * DAY:
        downtime(story, at, chance.choice([9 * HOUR, 3 * DAY]))


def hush(story, chance, at):
    """Add it after the day's downtime, in which nobody could ask for one."""
    at, length = story.free(HUSH, at), chance.choice([1, 8]) * HOUR
    if not story.is_down(HOME_ASSISTANT, at):
        story.outage(HUSH, at, length, lambda w: w.call("hush", duration=length), None)


def cut_off(story, channel, at, length):
    story.outage(
        channel,
        at,
        length,
        lambda world: world.channel(channel).stop(),
        lambda world: world.channel(channel).start(),
    )


def recipient_outage(story, chance, at, channels=("robot", "line", "phone")):
    channel = chance.choice(channels)
    cut_off(story, channel, at, chance.choice([10, 100, 290, 430]) * MINUTE)
