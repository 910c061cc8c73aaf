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


def test_a_war_s_name_does_not_stand_once_the_words_around_the_contested_one_are_gone():
    plain, disputed = (plus(f"The rock is a {word}province of the northern kingdom.") for word in ("", "disputed "))
    fight, users = [plain, disputed, plain, disputed, plain, disputed], ["a", "b", "c", "b", "c", "b", "d"]
    [war] = wars(*fight, users=users)
    assert (war.text, war.stands) == ("disputed province", "text")
    [war] = wars(*fight, disputed.replace("province", "territory"), users=users)
    assert (war.text, war.stands, war.settled) == ("disputed province", "neither", None)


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


def with_summaries(source, summaries):
    revisions = [replace(it, summary=summary) for it, summary in zip(source.revisions, summaries, strict=True)]
    return replace(source, revisions=revisions)


def test_each_side_has_its_editors_and_their_summaries():
    source = article(LEAD, CLAIM, LEAD, CLAIM, LEAD, users=["a", "b", "c", "b", "d"])
    [war] = summary_of(with_summaries(source, [None, "It is old", "No source", None, "Still none"])).wars
    assert (war.added_by, war.removed_by) == (["b"], ["c", "d"])
    assert [turn.summary for turn in war.turns if turn.change == "removed"] == ["No source", "Still none"]


def test_turns_count_though_the_edits_do_more():
    fog = "A fog bell was hung beside the door after two wrecks, and rung by hand through the night."
    texts = [LEAD, CLAIM, plus(fog), CLAIM, plus(fog, "It is white."), CLAIM, LEAD]
    [war] = wars(*texts, users=["a", *["b", "c"] * 3])
    assert (war.text, war.came, war.went) == ("oldest lighthouse on the coast", 3, 3)


def test_a_period_shows_the_whole_of_a_war_that_has_a_turn_in_it():
    source = article(LEAD, *[CLAIM, LEAD] * 3, plus("It is white."), users=["a", *["b", "c"] * 3, "a"])
    assert summary_of(source, start=4, end=4).wars == summary_of(source).wars != []
    assert summary_of(source, start=8).wars == []


def test_a_war_that_was_won_names_the_later_edit_that_removed_its_words():
    source = article(
        LEAD, CLAIM, LEAD, CLAIM, LEAD, CLAIM, plus("It is white."), users=["a", *["b", "c"] * 2, "b", "d"]
    )
    source.revisions[-1].time = "2023-01-01T00:00:00Z"
    [war] = summary_of(source).wars
    assert (war.came, war.went, war.stands, war.settled.revision) == (3, 2, "neither", 7)


def test_repeated_vandalism_is_listed_apart():
    source = article(LEAD, *[CLAIM, LEAD] * 3, users=["a", *["203.0.113.9", "c"] * 3])
    summary = summary_of(with_summaries(source, [None, *[None, "rv vandalism"] * 3]))
    assert (summary.wars, [(it.came, it.went) for it in summary.vandalism]) == ([], [(3, 3)])


def test_a_vandal_who_wipes_the_contested_section_takes_no_side():
    section = " ".join(f"Wreck number {number} lies on the outer reef." for number in range(12))
    without, having = (
        plus(LEAD.upper(), section),
        plus(LEAD.upper(), f"{section} It is the oldest lighthouse on the coast."),
    )
    texts = [without, having, without, having, plus(LEAD.upper()), having, without]
    [war] = wars(*texts, users=["a", "b", "c", "b", "203.0.113.9", "d", "c"])
    assert (war.revisions, war.users) == ([2, 3, 4, 7], ["b", "c"])
