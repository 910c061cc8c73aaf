"""Whether comments in saved pages get the right author: python -m tests.bench.page_authors DATA_FOLDER

page_authors.json has up to three random posts of each page, model-labelled from the markup. It holds no text: a post is
known by the digest of some of its words, and its author by the digest of the name.
"""

import gzip
import json
import re
import sys
from collections import Counter
from hashlib import sha1
from pathlib import Path

from gistmark import extract_comments

LABELS = Path(__file__).with_suffix(".json")
WORDS = 6
VERDICTS = ("right", "missing", "wrong")


def digest(text):
    return sha1(text.encode()).hexdigest()[:10]


def fingerprints(text):
    """The digest of each run of words, and of the whole text."""
    words = re.findall(r"\w+", text)
    return [digest(" ".join(words[start : start + WORDS])) for start in range(len(words) - WORDS + 1)] + [digest(text)]


def verdicts(folder, page, labels):
    comments = extract_comments(gzip.decompress((folder / page).read_bytes()).decode())
    for post, author in labels:
        names = [comment.author for comment in comments if post in fingerprints(comment.text)]
        found = {digest(name) for name in names if name}
        yield "right" if author in found else "wrong" if found else "missing"


def measure(folder):
    """The count of each verdict, for each set of pages."""
    return {
        name: Counter(verdict for page, labels in pages.items() for verdict in verdicts(folder, page, labels))
        for name, pages in json.loads(LABELS.read_bytes()).items()
    }


def main(data_folder):
    print("| Pages | Right | Missing | Wrong |\n|---|---|---|---|")
    for name, counts in measure(Path(data_folder)).items():
        print(f"| {name} | {' | '.join(str(counts[verdict]) for verdict in VERDICTS)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
