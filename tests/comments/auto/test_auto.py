import numpy as np
import pytest

from gistmark.comments.auto.score import shipped_weights
from gistmark.comments.corpus.features import features, precedence
from gistmark.comments.encoder import DIMENSIONS
from gistmark.comments.thread import Comment
from tests.comments.threads import BATTERY, BIKE, CHATTER, REVIEW, corpus_of, picked, summary_of, varied

ARTICLE = (
    "The maker says that the new battery was tested for nine hundred cycles in a cold room before it went on sale."
)
NEVER_PICKED = {
    "spam": "Hey guys please check out my channel and subscribe, I review battery life on every laptop!",
    "scam": "Earn money from home, visit www.prizes.example and click the link for a free laptop",
    "contact": "For cheap battery and keyboard repairs in your town write to repairs@shop.example at any hour.",
    "insult": "You are an idiot if you think that this battery or this keyboard is worth the price they ask.",
    "stereotype": "The battery is built abroad, and foreigners cannot be trusted with a keyboard or a fair price.",
    "verse": "Battery low\nNowhere to go\nKeyboard of rain\nCalling again\nPrice of the night\nFading from sight",
    "chorus": "Charge me up and let me glow tonight, " * 4,
    "timestamps": "0:00 intro 1:10 battery life 3:25 keyboard and keys 5:40 price 7:15 verdict",
    "bare timestamp": "3:25",
    "quotation": '"The battery and the keyboard are the best that we have ever tested at this price." Ha.',
    "article": ARTICLE,
}


def test_substance_comes_before_chatter():
    assert set(picked(*REVIEW, k=5)).isdisjoint(CHATTER)


@pytest.mark.parametrize("text", NEVER_PICKED.values(), ids=NEVER_PICKED)
def test_never_picked_however_liked(text):
    picks = picked(*REVIEW, Comment("bad", text, likes=9000), article=f"A review. {ARTICLE} It ships in May.")
    assert text not in picks
    assert len(picks) > 10


def test_a_list_of_points_is_not_verse():
    points = "\n".join(
        f"- {point} could be better" for point in ["battery", "keyboard", "hinge", "screen", "fan", "price"]
    )
    assert points in picked(*CHATTER, points)


def test_a_line_that_many_quote_is_not_picked():
    line = "and the silver river carries all my yesterdays down to the sleeping sea"
    quoting = [f"{remark} {line}" for remark in ("My aunt hummed this at breakfast:", "Best bit by miles, honestly:")]
    assert not any(line in text for text in picked(*REVIEW, *quoting, f"{line} gets me every single time, wow"))


def test_a_thread_of_form_letters_is_still_summarized_by_them():
    demand = "the council should keep the old library open on Sunday afternoons"
    reasons = [
        "my twins revise there",
        "its garden is lovely",
        "pensioners need warm rooms",
        "buses stop right outside",
    ]
    letters = [f"As {reason}, {demand}." for reason in [*reasons, "nowhere else has printers", "rents keep rising"]]
    assert picked(*CHATTER, *letters)[0] in letters


def test_a_much_liked_informative_comment_is_not_passed_over():
    liked = Comment("liked", "Folded, it fits under a train seat, but the chain rubs oil on your trousers.", likes=900)
    assert liked.text in picked(*BIKE.thread.comments, liked, k=3)


def test_no_two_picks_say_the_same():
    reworded = "On my flight the battery managed nine hours of editing; the older laptop lasted three."
    assert len({BATTERY[0], reworded} & set(picked(*REVIEW, reworded))) == 1


def test_likes_help_without_deciding():
    second = picked(*REVIEW)[1]
    assert picked(*(Comment("liked", text, likes=500) if text == second else text for text in REVIEW))[0] == second
    assert "haha so true" not in picked(*REVIEW, Comment("joke", "haha so true", likes=1_000_000), k=5)


def test_a_comment_that_stands_alone_is_preferred():
    best = picked(*REVIEW)[0]
    assert picked(*(Comment("reply", text, parent="c15") if text == best else text for text in REVIEW))[0] != best


def test_a_wall_of_text_is_not_first():
    wall = " ".join(varied("battery", 60))
    assert wall not in picked(*REVIEW, wall, k=5)


def test_k_may_outrun_the_shortlist():
    texts = varied("battery", 900)
    many = picked(*texts, k=330)
    assert len(set(many)) == 330
    assert many[:5] == picked(*texts, k=5)


@pytest.mark.parametrize(
    ("language", "substance", "chatter"),
    [
        ("zh", "这款电脑的电池可以用九个小时，比旧款多三个小时，但是键盘太硬了。", ["哈哈", "电池不错", "来了"]),
        (
            "ja",
            "このパソコンの電池は九時間も持ちますが、キーボードが硬くて長い文章には向きません。",
            ["すごい", "電池いいね"],
        ),
        ("th", "แบตเตอรี่ของเครื่องนี้ใช้ได้เก้าชั่วโมง แต่แป้นพิมพ์แข็งเกินไปสำหรับการทำงานทั้งวัน", ["ดีมาก", "ชอบ"]),
        ("hi", "इस लैपटॉप की बैटरी नौ घंटे चलती है, लेकिन कीबोर्ड लंबे काम के लिए बहुत सख्त है।", ["बहुत अच्छा", "वाह"]),
        ("ar", "بطارية هذا الحاسوب تدوم تسع ساعات، لكن لوحة المفاتيح قاسية في العمل الطويل.", ["رائع", "شكرا لك"]),
    ],
)
def test_other_languages_run_on_words_alone(language, substance, chatter):
    summary = summary_of(*chatter, substance, encoder=lambda texts: pytest.fail("the encoder knows only English"))
    assert (summary.language, summary.engine, summary.picks[0].text) == (language, "words", substance)


def test_the_encoder_reads_a_bounded_share():
    seen = []

    def encoder(texts):
        seen.extend(texts)
        return np.eye(DIMENSIONS)[np.arange(len(texts)) % DIMENSIONS]

    assert summary_of(*varied("battery", 2000), encoder=encoder).engine == "encoder"
    assert 100 <= len(set(seen)) <= 600


def test_linear_precedence_credits_the_first_to_use_a_term():
    first, second, last, alone = precedence(corpus_of("the hinge", "a hinge", "my hinge", "the fan"))
    assert last == alone == pytest.approx(0.15)
    assert second == pytest.approx(0.15 + 0.85 * last / 2)
    assert first == pytest.approx(0.15 + 0.85 * (last / 2 + second))


def test_the_shipped_weights_fit_the_features():
    weights = shipped_weights()
    assert list(weights.informative.features) == list(features(corpus_of(*REVIEW), None))
    assert len(weights.informative_by_encoder) == len(weights.spam_by_encoder.vector) == DIMENSIONS
