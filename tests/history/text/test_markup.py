from gistmark.history.text.texts import Texts
from tests.history.building import article


def read(source):
    texts = Texts(article(source))
    return texts, texts.lines(texts.versions[0])


def markup(source):
    texts, lines = read(source)
    return [texts.markup(line) for line in lines]


def test_references_have_their_text_and_sentence():
    [line] = markup(
        'It fell.<ref name="a">{{cite web\n|url=http://example.org/a\n|title=[[Storm|Gales]] of May\n}}</ref> '
        "It rose<ref name=a /> again. It stands.{{sfn|Lee|2001}}{{citation needed|date=May 2020}}"
    )
    assert [(found.name, found.text, found.after) for found in line.references] == [
        ("a", "http://example.org/a, Gales of May", 0),
        ("a", "", 1),
        ("", "Lee, 2001", 2),
    ]
    assert line.tags == ["citation needed"]


def test_a_comment_hides_what_it_holds():
    [line] = markup("Seen.<!-- Not  this.<ref>Nor this</ref> [[File:A.jpg]] -->")
    assert (line.comments, line.references, line.images) == (["Not this.<ref>Nor this</ref> [[File:A.jpg]]"], [], [])


def test_images_are_found_in_links_boxes_and_galleries():
    lines = markup(
        "[[File:Old_tower.jpg|thumb|The ''old'' [[tower]]]]\n{{Box\n| image = Lamp.png\n}}\n"
        "<gallery>\nFile:Pier.jpg|The pier\n</gallery>\nSee<ref>http://example.org/a.pdf</ref>"
    )
    assert [image for line in lines for image in line.images] == [
        ("Old tower.jpg", "The old tower"),
        ("Lamp.png", ""),
        ("Pier.jpg", "The pier"),
    ]


def test_banners_categories_and_redirects():
    redirect, banner, category = markup("#WEITERLEITUNG [[Turm]]\n{{Cleanup|date=May 2020}}\n[[Kategorie:Turm|A]]")
    assert (redirect.redirect, banner.tags, category.categories) == ("Turm", ["cleanup"], ["Turm"])


def test_the_words_of_templates_are_told_from_the_same_words_in_prose():
    texts, [line] = read("It was 13 mi away. It is {{convert|13|mi}} away.")
    assert texts.templated(line) == [(25, 30)]


def test_each_line_has_its_section():
    texts, lines = read("Lead.\n== Early [[life]] ==\nBorn.\n=== School ===\nTaught.")
    assert texts.sections(texts.versions[0]) == ["", "Early life", "Early life", "School", "School"]
    assert [texts.passage(line).heading for line in lines] == [0, 2, 0, 3, 0]
    assert texts.section_of(lines[2], texts.versions[0]) == "Early life"
