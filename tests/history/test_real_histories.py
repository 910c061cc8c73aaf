import re

import pytest

from gistmark import summarize_history


def test_a_changed_salary_is_not_minor(shared_data):
    rows = summarize_history(shared_data / "histories" / "en-Luhansk_Oblast.xml.xz").revisions
    [label] = next(row.labels for row in rows if row.id == 1178747834)
    assert ("122,227" in label.replaces, "24,684" in label.text, label.folded) == (True, True, False)


@pytest.mark.parametrize("language", ["av", "de", "fr", "gan"])
def test_other_languages_get_labels_without_markup(shared_data, language):
    [export] = (shared_data / "histories").glob(f"{language}-*")
    summary = summarize_history(export)
    labels = [label.text for row in summary.revisions for label in row.labels]
    assert labels
    assert summary.popular
    # Readers see a placeholder such as <CR> as it is written.
    assert not [text for text in labels if set(re.sub("<[A-Z]+>", "", text)) & set("[]{}|<>")]
