from hypothesis import given
from hypothesis import strategies as st

from gistmark.history.paper.supergrams import contract
from gistmark.text import words
from gistmark.text.stems import stemmer
from tests.history.building import LEAD, article, plus, summary_of, texts_of

EXAMPLE_3_1 = [
    "Explosion on Boylston Street.",
    "Two loud explosions on Boylston Street.",
    "Friends said explosion occurred on Boylston Street.",
    "A news report explosion ripped through Boylston Street.",
]
SECTION = (
    "A steam foghorn was installed after the wreck. The steam foghorn could be heard across the bay. Villagers sent "
    "a petition against the steam foghorn. An electric siren took its place. Sailors missed the old sound for years, "
    "and a museum in the town now keeps the boiler and the horn."
)


def test_example_3_1_gives_the_supergrams_of_figure_4():
    deltas = [words.split(delta.lower()) for delta in EXAMPLE_3_1]
    tokens = [list(map(stemmer("en"), delta)) for delta in deltas]
    found = [[" ".join(delta[a:b]) for a, b in ranges] for delta, ranges in zip(deltas, contract(tokens), strict=True)]
    assert found == [
        ["explosion", "on", "boylston street"],
        ["two loud", "explosions", "on", "boylston street"],
        ["friends said", "explosion", "occurred", "on", "boylston street"],
        ["a news report", "explosion", "ripped through", "boylston street"],
    ]


def test_example_3_1_as_a_branch_is_extinct():
    branch = [plus(*EXAMPLE_3_1[:count]) for count in range(1, 5)]
    [scope] = [
        scope for scope in summary_of(article(LEAD, *branch, LEAD), "supergram").scopes if scope.kind == "branch"
    ]
    assert texts_of(scope.labels) == ["Boylston Street", "Two loud", "Friends said"]
    assert {label.fate for label in scope.labels} == {"extinct"}


@given(st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=6), min_size=1, max_size=4))
def test_supergrams_tile_each_fragment_and_share_no_token(fragments):
    owners = {}
    for tokens, ranges in zip(fragments, contract(fragments), strict=True):
        assert [token for start, end in ranges for token in tokens[start:end]] == tokens
        for start, end in ranges:
            assert all(owners.setdefault(token, tokens[start:end]) == tokens[start:end] for token in tokens[start:end])


def test_the_paper_calls_the_whole_mainstream_surviving():
    texts = [LEAD, plus("Puffins nest on the cliff."), plus("Puffins nest on the cliff.", SECTION), plus(SECTION)]
    fates = {
        method: summary_of(article(*texts), method).revisions[1].labels[0].fate for method in ("supergram", "auto")
    }
    assert fates == {"supergram": "surviving", "auto": "extinct"}


def test_a_long_supergram_loses_its_stop_words():
    sentence = "Volunteers from the village count migrating waders on a muddy shore each spring."
    [label] = summary_of(article(sentence), "supergram").revisions[0].labels
    assert label.text == "Volunteers village count migrating waders muddy shore spring"


def test_tfidf_on_deltas_gives_six_words_of_the_scope():
    labels = summary_of(article(LEAD, plus(SECTION)), "tfidf-deltas").scopes[1].labels
    assert (len(labels), texts_of(labels)[:2]) == (6, ["foghorn", "steam"])


def test_lda_on_revisions_gives_six_words_of_the_whole_text_each_time():
    first, second = (summary_of(article(LEAD, plus(SECTION)), "lda-revisions").scopes[1].labels for _ in range(2))
    assert (len(first), first) == (6, second)
    assert {"foghorn", "steam"} <= set(texts_of(first))
