"""What to do first in each danger."""

from ....text.language import Phrase

ADVICE = {
    "gas": Phrase(
        ja="火を使わず、換気扇や電気のスイッチにも触らないでください。窓を開け、ガスの元栓を閉めて、"
        "外からガス会社に電話してください。",
        en="Use no flame, and touch no switch or fan. Open the windows, shut off the "
        "gas, and call the gas company from outside.",
    ),
    "fire": Phrase(
        ja="火や煙が見えたら、すぐ外に逃げて119番に電話してください。"
        "見えなければ、コンロや電気製品を確かめてください。",
        en="If you see fire or smoke, get out and call 119. If not, check the stove "
        "and the appliances.",
    ),
    "smell": Phrase(
        ja="ガスのにおいなら、火もスイッチも使わずに窓を開け、ガス会社に電話してください。"
        "焦げたにおいで火や煙が見えたら、外に逃げて119番です。",
        en="If it is gas, use no flame or switch, open the windows and call the gas "
        "company. If you see fire or smoke, get out and call 119.",
    ),
    "illness": Phrase(
        ja="体の具合は、私には判断できません。お医者さんに相談してください。"
        "ぐったりしている、意識や息がおかしいときは、119番に電話してください。",
        en="I cannot judge that, so ask a doctor. If they are limp, or not fully awake "
        "or breathing, call 119.",
    ),
    "stranger": Phrase(
        ja="ドアは開けず、鍵をかけてください。こわいと感じたら、110番に電話してください。",
        en="Keep the door shut and locked. If you feel unsafe, call 110.",
    ),
    "quake": Phrase(
        ja="頭を守り、倒れそうな家具や窓から離れてください。揺れがおさまってから、火の元を確かめてください。",
        en="Cover your head, and keep away from furniture and windows. Check the stove "
        "once the shaking has stopped.",
    ),
    "collapse": Phrase(
        ja="意識や息がおかしい、頭を打った、強く痛む、動けないときは、すぐ119番に電話してください。"
        "無理に動かさないでください。",
        en="If they are not fully awake or breathing, hit their head, are in great "
        "pain or cannot move, call 119 now. Do not force them to move.",
    ),
    "fumes": Phrase(
        ja="火を消して窓を開け、外の空気を吸ってください。頭痛や吐き気があれば、119番に電話してください。",
        en="Put out the flame, open the windows and get into fresh air. If anyone has "
        "a headache or feels sick, call 119.",
    ),
    "choking": Phrase(
        ja="すぐ119番に電話してください。せきができれば続けさせ、できなければ背中を強くたたいてください。",
        en="Call 119 now. Have them cough if they can. If they cannot, give firm blows "
        "to the back.",
    ),
    "unconscious": Phrase(
        ja="すぐ119番に電話して、指示に従ってください。",
        en="Call 119 now, and do as they tell you.",
    ),
    "missing": Phrase(
        ja="家の中と近所を確かめて、見つからなければ早めに110番に電話してください。",
        en="Look in the house and nearby. If you do not find them, call 110 soon.",
    ),
}
