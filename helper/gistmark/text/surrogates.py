"""Text that was cut inside an emoji holds half a surrogate pair, which no output can carry."""


def encodable(text: str) -> str:
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
