"""Detects obscenity, attacks on people and contact details, which picks and labels must not show."""

import re

from gistmark.text.abuse_words import abuse_words

# The rules read a text as one letter a word (abuse_words.ROLES): S slur, I insult, O obscenity, C contempt,
# V violence, G sweeping claim, g group, p person, w the writer, l link, r reporting, "-" any other word,
# "." a clause's end.
_ATTACK = re.compile(
    r"""
      [SI]
    | [pg] [lO]* C (?= [.CO] | $ )     # you are so stupid
    | [pg] [lO]+ C                     # he is a pathetic excuse
    | g C | C O? g                     # (a group) should die; filthy (group)
    | g l? G                           # (a group) cannot be trusted
    | (?: ^ | (?<=[.w]) ) l* [VO] l* g # kill all (group)
    """,
    re.VERBOSE,
)
# "He called her an idiot" and "you are not an idiot", but not "no you idiot".
_REPORTED = re.compile(r"r(?:[^.]{0,2}[^.p])?$")
_SELF_MOCKERY = re.compile(r"wl+[CO]?I")
_QUOTED_WORD = re.compile(r'"[A-Z]\.?"')
_CONTACT = re.compile(
    r"""
      \w@[\w-]+\.[a-z]{2}                                         # an e-mail address
    | \b(?: wa\.me | t\.me | discord\.gg | chat\.whatsapp\.com )/
    | (?<![\w+]) \+\d (?: [ ().-]{0,2} \d ){8,13} (?!\d)          # an international number
    | (?<![\w/.-]) \(?\d{3}\)?[ .-]\d{3}[.-]\d{4} (?![\w/-])      # a North American one
    | \b(?: whats\W?app | telegram | wechat | call\ me | text\ me | phone\ number ) \D{0,15} \d (?: [ .-]?\d ){7}
    | \b(?: telegram | snapchat | insta(?:gram)? ) \W{1,4} @\w{4}
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CONTACT_SIGN = re.compile(r"[@/+\d](?:(?<!\d)|(?:[ ().-]{0,2}\d){7})")


def abusive(text: str, language: str | None = None) -> bool:
    """Whether it swears, or is hateful."""
    roles = _roles(text, language)
    return bool(roles) and ("O" in roles or "I" in roles or _attacks(roles))


def hateful(text: str, language: str | None = None) -> bool:
    """Whether it attacks a person or a group. Swearing, self-mockery and reporting others' words do not count."""
    return _attacks(_roles(text, language))


def has_contact(text: str) -> bool:
    """Whether it gives an e-mail address, a phone number or a messenger handle."""
    return bool(_CONTACT_SIGN.search(text) and _CONTACT.search(text))


def _roles(text: str, language: str | None) -> str:
    return _QUOTED_WORD.sub("-", abuse_words(language).roles(text))


def _attacks(roles: str) -> bool:
    roles = _SELF_MOCKERY.sub("-", roles)
    starts = (found.start() for found in _ATTACK.finditer(roles))
    return any(not _REPORTED.search(roles, max(start - 4, 0), start) for start in starts)
