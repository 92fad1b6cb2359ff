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
    "intruder": Phrase(
        ja="近づかずに、鍵のかかる場所か外の安全な場所にいてください。危ないと感じたら、110番に電話してください。",
        en="Keep away, behind a locked door or somewhere safe outside. If you feel "
        "unsafe, call 110.",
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
    "bleeding": Phrase(
        ja="清潔な布で、血の出ているところを強く押さえてください。止まらなければ、119番に電話してください。",
        en="Press firmly on it with a clean cloth. If it does not stop, call 119.",
    ),
    "burn": Phrase(
        ja="すぐに流水で冷やしてください。服は無理に脱がさず、広いやけどや顔のやけどなら119番に電話してください。",
        en="Cool it under running water now, and pull off no clothing. If it is large "
        "or on the face, call 119.",
    ),
    "poison": Phrase(
        ja="無理に吐かせず、すぐお医者さんか119番に電話して、何をどれだけ飲んだか伝えてください。",
        en="Do not force vomiting. Call a doctor or 119 now, and say what was taken "
        "and how much.",
    ),
    "flood": Phrase(
        ja="水や崩れた場所、濡れた電気製品から離れて、"
        "高くて安全な場所に移ってください。"
        "逃げられなければ119番です。",
        en="Keep away from the water, the damage and anything electric that is wet. "
        "If you cannot get to safety, call 119.",
    ),
    "despair": Phrase(
        ja="話してくれてありがとうございます。ひとりで抱えずに、誰かと話してください。"
        "よりそいホットライン、0120-279-338 は、いつでも無料です。"
        "命が危ないときは119番です。",
        en="Thank you for telling me. Please talk to someone. The Yorisoi Hotline, "
        "0120-279-338, is free. If a life is at risk, call 119.",
    ),
    "missing": Phrase(
        ja="家の中と近所を確かめて、見つからなければ早めに110番に電話してください。",
        en="Look in the house and nearby. If you do not find them, call 110 soon.",
    ),
}
ADVICE |= {
    "ambulance": ADVICE["unconscious"],
    "fall": ADVICE["collapse"],
    "stuck": ADVICE["collapse"],
}
