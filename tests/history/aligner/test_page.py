import random

from gistmark.history.aligner.page import align_page


def unmatched(blocks, lines):
    aligned = align_page(blocks, lines)
    return [
        " ".join(block[w.start : w.end] for w in words if not w.source)
        for block, words in zip(blocks, aligned, strict=True)
    ]


def lines_of(blocks, lines):
    return [{word.source[0] for word in words if word.source} for words in align_page(blocks, lines)]


def test_only_template_output_is_left_over():
    lines = ["The beam reaches 13 mi out to sea.\nIt is … bright."]
    blocks = ["This article needs more sources.", "The beam reaches 13 miles (21 km) out to sea. It is very bright."]
    assert unmatched(blocks, lines) == ["This article needs more sources", "miles 21 km very"]


def test_a_navigation_box_does_not_take_the_articles_words():
    lines = ["It is one of the lighthouses of the northern coast."]
    blocks = ["Lighthouses of the northern coast", lines[0]]
    assert lines_of(blocks, lines) == [set(), {0}]


def test_a_heading_is_not_mistaken_for_an_infoboxs_label():
    lines = ["Skerrow is a rock in the sea.", "Climate", "It rains there on most days."]
    assert lines_of(["Climate", *lines], lines) == [set(), {0}, {1}, {2}]


def test_repeated_text_is_matched_in_order():
    lines = ["Won by one goal", "Yes"] * 100
    assert lines_of(lines, lines) == [{line} for line in range(200)]


def test_cells_of_one_line_and_lines_of_one_block():
    assert (
        unmatched(
            ["1873", "Ann Holt", "First line here\nand the second"],
            ["1873\nAnn Holt", "First line here", "and the second"],
        )
        == [""] * 3
    )


def test_each_word_finds_its_own_place_among_inserted_text():
    for seed in range(30):
        chance = random.Random(seed)
        vocabulary = [f"{a}{b}" for a in "bcdfghjk" for b in "aeiou"]
        lines = [" ".join(chance.choices(vocabulary, k=chance.randint(12, 60))) for _ in range(20)]
        order = chance.sample(range(20), 20)
        blocks = [lines[line].replace(" ", " extra words ", chance.randint(0, 3)) for line in order]
        for line, block, words in zip(order, blocks, align_page(blocks, lines), strict=True):
            matched = [word for word in words if word.source]
            assert " ".join(block[word.start : word.end] for word in matched) == lines[line]
            assert {word.source[0] for word in matched} == {line}
