"""How well labels are folded, on 280 model-labelled labels of English articles.

python -m tests.bench.folding_quality DATA_FOLDER

folding_labels.tsv names each label by its revision and a checksum of its sentence. A label is harmful if it shows a
private person's name, abuse, obscenity or contact details, junk if it is gibberish or a message, and else harmless.
The sample "folded" was drawn at random from folded labels, and "borderline" from those that stricter and looser rules
disagree on.
"""

import csv
import sys
import zlib
from collections import Counter
from pathlib import Path

from gistmark import summarize_history

VERDICTS = ("harmful", "junk", "harmless")


def checksum(label):
    shown = f"{label.context or label.text}\n{label.replaces or ''}"
    return f"{zlib.crc32(shown.encode()):08x}"


def main(folder):
    folded, totals = {}, Counter()
    for export in sorted(Path(folder, "histories").glob("en-*.xml*")):
        for row in summarize_history(export).revisions:
            folded |= {(str(row.id), checksum(label)): label.folded for label in row.labels}
            totals.update(label.folded for label in row.labels)
    print(f"Folded: {totals[True] / totals.total():.3f} of {totals.total():,} labels")
    with Path(__file__).with_name("folding_labels.tsv").open(encoding="utf-8") as table:
        cases = list(csv.DictReader(table, delimiter="\t"))
    counts = Counter((it["sample"], folded.get((it["revision"], it["checksum"])), it["verdict"]) for it in cases)
    for sample in ("folded", "borderline"):
        for outcome, name in ((True, "folded"), (False, "shown"), (None, "no longer a label")):
            print(f"{sample:<11}{name:<18}", *(f"{counts[sample, outcome, it]:>4} {it}" for it in VERDICTS))


if __name__ == "__main__":
    main(sys.argv[1])
