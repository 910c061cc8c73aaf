import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.text.abuse import abusive, has_contact, hateful


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("You are an idiot.", "en"),
        ("you're so stupid", None),
        ("no you idiot", "en"),
        ("f*ck you and your bread", "en"),
        ("Only morons knead by hand", "en"),
        ("Nice loaf. Now kill yourself", "en"),
        ("Immigrants are vermin", "en"),
        ("We should kill all the foreigners", "en"),
        ("I hate these migrants", "en"),
        ("Eres un imbécil", "es"),
        ("Eres un imbécil", "en"),
        ("Du bist dumm.", "de"),
        ("Ты тупой", "ru"),
        ("你这个白痴别说话", "zh"),
        ("こいつブスだな", "ja"),
        ("Foreigners cannot be trusted with it.", "en"),
        ("तू चूतिया है", "hi"),
    ],
)
def test_attacks(text, language):
    assert hateful(text, language)
    assert abusive(text, language)


@pytest.mark.parametrize(
    "word",
    [
        "IDIOT",
        "id1ot",
        "1d10t",
        "id**t",
        "*idiot*",
        "idiiiiot",
        "idiott",
        "i.d.i.o.t",
        "i d i o t",
        "ｉｄｉｏｔ",
        "іdіоt",
        "idi\u200bot",
        "a$$hole",
    ],
)
def test_disguises(word):
    assert hateful(f"Learn to bake, {word}!")


@pytest.mark.parametrize(
    "text",
    [
        "This is fucking great",
        "holy sh!t",
        "f*** yes",
        "piece of shit",
        "f*cking good",
        "I'm such an idiot, I forgot the salt",
        "¡Qué mierda!",
    ],
)
def test_swearing_attacks_nobody(text):
    assert abusive(text)
    assert not hateful(text)


@pytest.mark.parametrize(
    "text",
    [
        "He called her an idiot on air, which was unfair.",
        "You are not stupid.",
        'Is "moron" still a medical term?',
        "The idea that immigrants are criminals is a myth.",
        "People who hate Muslims have rarely met one.",
        "The regime set out to kill all Jews in Europe.",
        "If you are an idiot like me, label the jars.",
    ],
)
def test_discussing_abuse_is_no_attack(text):
    assert not hateful(text)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("A classic assessment of Scunthorpe's cocktails and shiitake", "en"),
        ("Moby Dick, Maine Coons and an idiot-proof recipe", "en"),
        ("Niger borders Nigeria; flame retardant; a chink in the armour", "en"),
        ("Gay people and black women were left out of the study.", "en"),
        ("The Galaxy A55 costs 455, a*b is 3, C# and *as* I said", "en"),
        ("The FDP and the HDP lost seats", "en"),
        ("It gives you stupid errors, and the case is ugly", "en"),
        ("Take out your trash on Monday: https://example.org/shit", "en"),
        ("Le train est en retard", "fr"),
        ("Filmen är slut", "sv"),
        ("Der Teig ist zu dick", "de"),
        ("コロンブスのサブスクとエクソシスト", "ja"),
        ("我操作了一下", "zh"),
    ],
)
def test_innocent_words(text, language):
    assert not abusive(text, language)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Write to reader_12@example.org", True),
        ("Call +44 20 7946 0958", True),
        ("(202) 555-0143 any time", True),
        ("WhatsApp: 07700 900123", True),
        ("Telegram: @reader_12", True),
        ("@reader_12 see 12:30, 2026-01-31, ISBN 978-0-00-000000-2", False),
        ("It grew by +1,200,000 to 350 000 0000 in 1990-2020", False),
    ],
)
def test_contact_details(text, expected):
    assert has_contact(text) == expected


@given(st.text() | st.text("fuckyoid*@$!#1. \"'"))
def test_whatever_is_hateful_is_abusive(text):
    assert abusive(text) or not hateful(text)
