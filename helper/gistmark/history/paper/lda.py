"""LDA by gensim, which takes a second to import."""

Bag = list[tuple[int, float]]
"""A document, as the numbers of its terms and the count or weight of each."""

_TRAINING_DOCUMENTS = 60  # Neighbouring revisions are nearly the same text, so more add time and little else.


def term_probabilities(documents: list[Bag], topics: int) -> list[Bag]:
    """For each document, the probability of each of its terms under its own mixture of topics."""
    terms = 1 + max((term for document in documents for term, _ in document), default=-1)
    if not terms:
        return documents
    from gensim.models import LdaModel

    model = LdaModel(
        documents[:: len(documents) // _TRAINING_DOCUMENTS + 1],
        num_topics=topics,
        id2word=dict.fromkeys(range(terms), ""),
        passes=3,
        iterations=20,
        eval_every=None,
        random_state=0,
    )
    mixtures, _ = model.inference(documents)
    probabilities = (mixtures / mixtures.sum(axis=1, keepdims=True)) @ model.get_topics()
    weighed = []
    for document, own in zip(documents, probabilities, strict=True):
        numbers = [term for term, _ in document]
        weighed.append(list(zip(numbers, own[numbers].tolist(), strict=True)))
    return weighed
