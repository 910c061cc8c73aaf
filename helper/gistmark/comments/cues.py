"""Words that give a comment's purpose away, whatever its subject."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _words("""
    not no never don't dont doesn't doesnt didn't didnt isn't isnt aren't wasn't can't cant cannot won't wont shouldn't
    non nunca não pas jamais nicht kein keine niet не нет nie không chẳng tidak değil لا ليس नहीं ไม่ 不 没 没有 不是 ない 안
""")
