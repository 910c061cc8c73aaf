from gistmark.reports.terminal_history import print_history
from tests.history.building import LEAD, article, plus, summary_of

CLAIM = plus("Smugglers hid brandy casks in the cellar.")


def printed(capsys, texts, users, summaries=()):
    source = article(*texts, users=users)
    for revision, summary in zip(source.revisions, summaries, strict=False):
        revision.summary = summary
    print_history(summary_of(source))
    return " ".join(capsys.readouterr().out.split())


def test_a_side_s_quoted_summary_names_the_editor_who_wrote_it(capsys):
    users = ["Founder", "Ada", "Bo", "Ada", "Bo", "Cy", "Bo"]
    summaries = [None, "this is well known here", "there is no source for it", None, None, "the parish records have it"]
    text = printed(capsys, [LEAD, *[CLAIM, LEAD] * 3], users, summaries)
    assert "+ Ada, Cy Cy: “the parish records have it” − Bo Bo: “there is no source for it”" in text


def test_words_that_a_vandal_kept_deleting_are_not_called_the_vandalism(capsys):
    text = printed(capsys, [CLAIM, *[LEAD, CLAIM] * 3], ["Founder", *["192.0.2.1", "Ada"] * 3])
    assert "Repeated vandalism" in text
    assert "”: deleted 3 times and put back, until 2020-01-01" in text
