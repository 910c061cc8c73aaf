"""How well comments are found in saved pages, beside trafilatura: python -m tests.bench.page_quality DATA_FOLDER

DATA_FOLDER/pages holds gzipped pages and gold.jsonl, whose lines have `page`, `url`, `kind` (blog, forum or none),
and either `comments`, a list of texts, or `comment_text`, all of them in one.
"""

import gzip
import json
import re
import sys
import time
from collections import Counter, defaultdict
from hashlib import sha1
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from gistmark import extract_comments

SAME_COMMENT = 0.8
COMMENTS_MATCHED = 30
COLUMNS = ("Blogs, word F1", "Forums, word F1", "Found one by one", "Invented", "CPU ms a page")


def by_gistmark(html, url):
    return [comment.text for comment in extract_comments(html, url)]


def by_trafilatura(html, url):
    """It gives all comments as one text, so its lines stand for comments."""
    from trafilatura import bare_extraction

    document = bare_extraction(html, url=url, include_comments=True)
    return (document.comments or "").splitlines() if document else []


def words(text):
    without_tags = re.sub(r"</?[a-z][^<>]*>", " ", text.lower())
    return Counter(re.findall(r"\w+", without_tags))


def f1(found, wanted):
    total = found.total() + wanted.total()
    return 2 * (found & wanted).total() / total if total else 0


def found_one_by_one(texts, comments):
    found = [words(text) for text in texts]
    wanted = [each for each in map(words, comments) if each][:COMMENTS_MATCHED]
    return fmean(any(f1(each, comment) >= SAME_COMMENT for each in found) for comment in wanted)


def measure(extract, folder, pages):
    scores = defaultdict(list)
    extract("<p>Loads the libraries before the clock starts.</p>", None)
    for page in pages:
        html = gzip.decompress((folder / page["page"]).read_bytes()).decode()
        start = time.process_time()
        texts = extract(html, page["url"])
        scores["seconds"].append(time.process_time() - start)
        if page["kind"] == "none":
            scores["none"].append(bool(texts))
            continue
        wanted = page.get("comment_text") or " ".join(page["comments"])
        scores[page["kind"]].append(f1(words(" ".join(texts)), words(wanted)))
        if page.get("comments"):
            scores["one by one"].append(found_one_by_one(texts, page["comments"]))
    shares = [f"{fmean(scores[name]):.3f}" for name in ("blog", "forum", "one by one")]
    return [*shares, f"{sum(scores['none'])} of {len(scores['none'])}", f"{1000 * fmean(scores['seconds']):.0f}"]


def held_out(pages):
    """Every third page of each sort, in the order of their names' hashes."""
    sorts = defaultdict(list)
    for page in sorted(pages, key=lambda page: sha1(page["page"].encode()).hexdigest()):
        sorts[page["kind"], "comments" in page].append(page)
    return [page for same in sorts.values() for page in same[2::3]]


def main(data_folder):
    folder = Path(data_folder, "pages")
    pages = [json.loads(line) for line in (folder / "gold.jsonl").read_bytes().splitlines()]
    apart = held_out(pages)
    parts = {"development": [page for page in pages if page not in apart], "held out": apart, "all": pages}
    rows = [("Gistmark", by_gistmark, part) for part in parts]
    if find_spec("trafilatura"):
        rows.append(("trafilatura", by_trafilatura, "all"))

    print(f"| Extractor | Pages | {' | '.join(COLUMNS)} |")
    print("|---" * (len(COLUMNS) + 2) + "|")
    for name, extract, part in rows:
        print(f"| {name} | {len(parts[part])} {part} | {' | '.join(measure(extract, folder, parts[part]))} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
