"""Has Open JTalk speak a batch and Whisper write it down, in their own environment."""

import json

from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
import pyopenjtalk
import soxr

from . import FOLDER, TRANSCRIPTS, japanese_cases, transcripts

MODEL = FOLDER / "whisper-small"
RATE = 16_000
FULL_SCALE = 32_768


def _model() -> WhisperModel:
    if not (MODEL / "model.bin").exists():
        beside = ["tokenizer.json", "preprocessor_config.json"]
        converter = TransformersConverter("openai/whisper-small", copy_files=beside)
        converter.convert(str(MODEL), quantization="int8", force=True)
    return WhisperModel(str(MODEL), "cpu", compute_type="int8", cpu_threads=1)


def _hear(model: WhisperModel, sentence: str) -> str:
    wave, rate = pyopenjtalk.tts(sentence)
    audio = soxr.resample(wave / FULL_SCALE, rate, RATE).astype("float32")
    segments, _ = model.transcribe(
        audio, "ja", beam_size=1, temperature=0, without_timestamps=True
    )
    return "".join(each.text for each in segments).strip()


def main() -> None:
    """Write down each sentence that has no transcript yet."""
    known = transcripts()
    said = dict.fromkeys(x for case in japanese_cases() for x in case.turns)
    if not (new := [each for each in said if each not in known]):
        return
    model = _model()
    for count, sentence in enumerate(new, 1):
        known[sentence] = _hear(model, sentence)
        TRANSCRIPTS.write_text(json.dumps(known, ensure_ascii=False, indent=0), "utf-8")
        print(f"{count}/{len(new)} {sentence} → {known[sentence]}", flush=True)


main()
