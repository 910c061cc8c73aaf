from msgspec.structs import replace

from tests.history.building import LEAD, article, plus, summary_of

CLAIM = plus("It is the oldest lighthouse on the coast.")
NORTH, SOUTH = plus("It marks the northern channel."), plus("It marks the southern channel.")


def wars(*texts, **options):
    return summary_of(article(*texts, **options)).wars


def test_a_war_over_a_claim_is_one_item():
    [war] = wars(LEAD, CLAIM, LEAD, CLAIM, LEAD, CLAIM, users=["a", "b", "c", "b", "c", "b"])
    assert (war.text, war.rival, war.came, war.went) == ("oldest lighthouse on the coast", None, 3, 2)
    assert (war.stands, war.revisions, war.users, war.folded) == ("text", [2, 3, 4, 5, 6], ["b", "c"], False)


def test_a_war_between_two_wordings_says_which_stands():
    [war] = wars(NORTH, SOUTH, NORTH, SOUTH, NORTH)
    assert (war.text, war.rival, war.stands) == ("southern channel", "northern channel", "rival")


def test_one_revert_is_no_war():
    assert wars(LEAD, CLAIM, LEAD) == []


def test_one_editor_makes_no_war():
    assert wars(LEAD, CLAIM, LEAD, CLAIM, LEAD, users=["a"] * 5) == []


def test_edits_months_apart_make_no_war():
    assert wars(LEAD, CLAIM, LEAD, CLAIM, LEAD, hours=24 * 60) == []


def test_blankings_make_no_war():
    assert wars(LEAD, "", LEAD, "", LEAD, "", LEAD) == []


def test_deletions_by_passers_by_make_no_war():
    texts = [CLAIM, LEAD, CLAIM, LEAD, CLAIM]
    assert wars(*texts, users=["a", "b", "a", "c", "a"]) == []
    assert len(wars(*texts, users=["a", "b", "a", "b", "a"])) == 1


def test_a_war_that_flares_up_again_is_one_item():
    source = article(LEAD, *[CLAIM, LEAD] * 4, users=["a", *["b", "c"] * 4])
    later = [replace(revision, time=revision.time.replace("2020", "2021")) for revision in source.revisions[5:]]
    [war] = summary_of(replace(source, revisions=source.revisions[:5] + later)).wars
    assert (war.came, war.went) == (4, 4)


def test_a_second_try_within_minutes_is_no_war():
    assert wars(LEAD, CLAIM, LEAD, CLAIM, LEAD, hours=0.05) == []
    summary = summary_of(article(LEAD, *[CLAIM, LEAD] * 3, hours=0.05))
    assert (len(summary.wars), len(summary.vandalism)) == (0, 1)


def test_the_editors_placeholders_make_no_war():
    assert wars(LEAD, *[plus("'''Bold text'''"), LEAD] * 3) == []
