"""The heat watch's plain lines."""

from datetime import date, datetime, tzinfo

from ...runtime.values import frozen
from ...text.language import Language, Phrase
from .estimates import Estimate
from .ministry_feeds import Alert
from .warner import Advisory, News, Spell
from .wbgt import BAND_NAMES, Band

_ALERT_NAMES = {
    Alert.ALERT: Phrase(ja="熱中症警戒アラート", en="Heat Stroke Alert"),
    Alert.SPECIAL: Phrase(ja="熱中症特別警戒アラート", en="Special Heat Stroke Alert"),
}

_FIGURE = Phrase(ja="{name}の暑さ指数は{wbgt}", en="{name}: WBGT is {wbgt}")
_IS = Phrase(ja="で、{again}「{band}」です。", en=", {again}at the {band} level.")
_MAY_REACH = Phrase(
    ja="で、{again}「{band}」に達するおそれがあります。",
    en=", and may {again}reach the {band} level.",
)
_AGAIN = Phrase(ja="再び", en="again ")
_STILL = Phrase(ja="まだ", en="still ")
_STILL_NEAR = Phrase(
    ja="で、まだ「{band}」に近い暑さです。", en=", still close to the {band} level."
)
_WORSE = Phrase(
    ja="に上がり、「{band}」が続いています。", en=", higher still at the {band} level."
)
_UNTIL = Phrase(
    ja="{end}ごろまで続く見込みです。", en="It should last until about {end}."
)
_SUN_ASSUMED = Phrase(
    ja="日射のデータがないため、晴れとして計算しています。",
    en="With no data on sunshine, this assumes a clear sky.",
)
_OLD_FORECAST = Phrase(
    ja="最新のデータがないため、以前の予報の値です。",
    en="With no new data, this figure is from an earlier forecast.",
)
_OUTDOOR_ADVICE = {
    Band.SEVERE: Phrase(
        ja="炎天下を避け、こまめに水分をとってください。",
        en="Keep out of the sun and drink often.",
    ),
    Band.DANGER: Phrase(
        ja="外出は控え、涼しい部屋で水分をとってください。",
        en="Stay in a cool room and drink water.",
    ),
}
_INDOOR_ADVICE = {
    Band.SEVERE: Phrase(
        ja="エアコンをつけて、水分をとってください。",
        en="Turn on the air conditioner and drink water.",
    ),
    Band.DANGER: Phrase(
        ja="すぐにエアコンをつけるか、涼しい部屋へ移ってください。",
        en="Turn on the air conditioner now, or move to a cool room.",
    ),
}
_AHEAD = Phrase(
    ja="{name}は今日、{start}から{end}ごろまで、暑さが「危険」になる見込みです。",
    en="{name}: dangerous heat is forecast today from about {start} to {end}.",
)
_MAYBE_AHEAD = Phrase(
    ja="{name}は今日、{start}から{end}ごろまで、暑さが「危険」に達するおそれがあります。",
    en="{name}: the heat may reach the danger level today from about {start} to {end}.",
)
_AHEAD_PEAK = Phrase(
    ja="暑さ指数の予想は最高{wbgt}です。", en="WBGT should peak at {wbgt}."
)
_AHEAD_ADVICE = Phrase(
    ja="この時間は外出を避け、早めにエアコンをつけてください。",
    en="Plan to stay in then, and cool the house early.",
)
_EASED = Phrase(
    ja="{name}の暑さは和らぎました。暑さ指数は{wbgt}です。",
    en="{name}: the heat has eased. WBGT is {wbgt}.",
)
_BLIND = Phrase(
    ja="{name}の暑さのデータが3時間以上届いていません。",
    en="{name}: no heat data has come for three hours or more.",
)
_BLIND_ADVICE = Phrase(
    ja="お知らせがなくても安全とは限りません。温度計を確かめてください。",
    en="No warning does not mean it is safe. Check a thermometer.",
)
_OFFICIAL = Phrase(
    ja="{area}に{day.month}月{day.day}日の{alert}が発表されています。",
    en="A {alert} has been issued for {area} for {day:%Y-%m-%d}.",
)
_OFFICIAL_ADVICE = Phrase(
    ja="涼しい場所で過ごし、高齢の方や子どもに声をかけてください。",
    en="Stay somewhere cool, and check on older people and children.",
)
_NO_PEAK = Phrase(
    ja="{name}の{day}の暑さ指数は取得できませんでした。",
    en="{name}: I could not get the WBGT for {day}.",
)
_PEAK = Phrase(
    ja="{name}の{day}の暑さ指数は、{time}ごろに最高{wbgt}で「{band}」の見込みです。",
    en="{name}: WBGT should peak {day} at {wbgt}, the {band} level, at about {time}.",
)


@frozen()
class HeatLine:
    """Statements that no rewording may change, and the advice that follows them."""

    language: Language
    facts: tuple[str, ...]
    advice: str = ""

    @property
    def text(self) -> str:
        """The whole line."""
        gap = "" if self.language == "ja" else " "
        return gap.join((*self.facts, self.advice)).strip()


@frozen()
class Lines:
    """Words the news of one place or room."""

    name: str
    indoors: bool
    language: Language
    zone: tzinfo

    def advisory(self, advisory: Advisory) -> HeatLine:
        """Word what the warner advises."""
        language, estimate = self.language, advisory.estimate
        if advisory.news is News.AHEAD and advisory.spell:
            return self._ahead(advisory.spell)
        if advisory.news is News.BLIND or estimate is None:
            blind = _BLIND(language, name=self.name)
            return HeatLine(language, (blind,), _BLIND_ADVICE(language))
        if advisory.news is News.EASED:
            eased = _EASED(language, name=self.name, wbgt=self._figure(estimate))
            return HeatLine(language, (eased,))
        return self._rise(advisory, estimate)

    def official(self, area: str, day: date, alert: Alert) -> HeatLine:
        """Word an alert of the Ministry's."""
        language = self.language
        fact = _OFFICIAL(
            language, area=area, day=day, alert=_ALERT_NAMES[alert](language)
        )
        return HeatLine(language, (fact,), _OFFICIAL_ADVICE(language))

    def present(self, estimate: Estimate) -> str:
        """Word the present figure and its band, or the danger that it may reach."""
        if estimate.warning_band() < Band.SEVERE:
            return self._verdict(estimate, estimate.band, _IS)
        phrase = _IS if estimate.is_sure else _MAY_REACH
        return self._verdict(estimate, estimate.warning_band(), phrase)

    def no_peak(self, day: str) -> str:
        """Say that a day's peak is not known."""
        return _NO_PEAK(self.language, name=self.name, day=day)

    def peak(self, peak: Estimate, day: str) -> str:
        """Word a day's peak."""
        return _PEAK(
            self.language,
            day=day,
            name=self.name,
            time=self._clock(peak.at),
            wbgt=self._figure(peak),
            band=BAND_NAMES[peak.band](self.language),
        )

    def peak_ahead(self, peak: Estimate) -> str:
        """Word a day's peak as the warning of danger ahead does."""
        return _AHEAD_PEAK(self.language, wbgt=self._figure(peak))

    def _rise(self, advisory: Advisory, estimate: Estimate) -> HeatLine:
        language, band = self.language, estimate.warning_band()
        phrase = _IS if estimate.is_sure and advisory.fresh else _MAY_REACH
        again = _AGAIN(language) if advisory.news is News.DANGER_AGAIN else ""
        if advisory.news is News.STILL_DANGER:
            # The warning holds a little below the figure at which it began.
            phrase = phrase if band is Band.DANGER else _STILL_NEAR
            band, again = Band.DANGER, _STILL(language)
        elif advisory.news is News.WORSE:
            phrase = _WORSE
        facts = [self._verdict(estimate, band, phrase, again)]
        spell = advisory.spell
        if band is Band.DANGER and spell and self._ends_today(spell):
            facts.append(_UNTIL(language, end=self._clock(spell.end)))
        if not advisory.fresh:
            facts.append(_OLD_FORECAST(language))
        if estimate.radiation_estimated:
            facts.append(_SUN_ASSUMED(language))
        advice = _INDOOR_ADVICE if self.indoors else _OUTDOOR_ADVICE
        return HeatLine(language, tuple(facts), advice[band](language))

    def _ends_today(self, spell: Spell) -> bool:
        # A spell is cut at midnight, and the heat is not.
        start, end = spell.start.astimezone(self.zone), spell.end.astimezone(self.zone)
        return start.date() == end.date()

    def _verdict(
        self, estimate: Estimate, band: Band, phrase: Phrase, again: str = ""
    ) -> str:
        language = self.language
        figure = _FIGURE(language, name=self.name, wbgt=self._figure(estimate))
        return figure + phrase(language, again=again, band=BAND_NAMES[band](language))

    def _ahead(self, spell: Spell) -> HeatLine:
        language = self.language
        hours = (_AHEAD if spell.sure else _MAYBE_AHEAD)(
            language,
            name=self.name,
            start=self._clock(spell.start),
            end=self._clock(spell.end),
        )
        peak = self.peak_ahead(spell.peak)
        return HeatLine(language, (hours, peak), _AHEAD_ADVICE(language))

    def _figure(self, estimate: Estimate) -> str:
        return f"{estimate.wbgt:.{0 if self.indoors else 1}f}"

    def _clock(self, at: datetime) -> str:
        local = at.astimezone(self.zone)
        if self.language == "en":
            return f"{local:%H:%M}"
        return f"{local.hour}時" + (f"{local.minute}分" if local.minute else "")
