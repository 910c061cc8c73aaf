"""How often the lineage credits a word to the same revision as WikiWho.

python -m tests.bench.authorship_quality DATA_FOLDER

The folder has histories/en-*.xml.xz. Only words that stand once in the current wikitext are compared, so the two
programs' tokens need no alignment. Kosovo takes WikiWho a minute, and like any export over 500 kB packed is left out.
"""

import lzma
import re
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from lxml import etree
from WikiWho.utils import iter_rev_tokens
from WikiWho.wikiwho import Wikiwho

from gistmark import find_authors

LARGEST = 500_000
WORD = re.compile(r"[^\W\d_]{4,}")


def wikiwho_credits(export):
    texts = []

    def revisions():
        with lzma.open(export) as stream:
            for _, node in etree.iterparse(stream, tag="{*}revision", huge_tree=True):
                if node.find("{*}text").get("deleted") is None:
                    texts[:] = [node.findtext("{*}text")]
                    yield {"revid": int(node.findtext("{*}id")), "timestamp": "", "userid": 1, "*": texts[0]}
                node.clear()

    peer = Wikiwho(export.name)
    peer.analyse_article(revisions())
    times = Counter(WORD.findall(texts[0].lower()))
    tokens = iter_rev_tokens(peer.revisions[peer.ordered_revisions[-1]])
    return {token.value: token.origin_rev_id for token in tokens if times[token.value] == 1}


def main(folder):
    shares, earlier, later = [], 0, 0
    for export in sorted(Path(folder, "histories").glob("en-*.xml.xz")):
        if export.stat().st_size > LARGEST:
            continue
        prose = [sentence for sentence in find_authors(export).sentences if sentence.field is None]
        ours = {word: part.revision for it in prose for part in it.parts for word in WORD.findall(part.text.lower())}
        pairs = [(ours[word], revision) for word, revision in wikiwho_credits(export).items() if word in ours]
        shares.append(fmean(own == theirs for own, theirs in pairs))
        earlier += sum(own < theirs for own, theirs in pairs)
        later += sum(own > theirs for own, theirs in pairs)
        print(f"{shares[-1]:.3f} of {len(pairs):4} words  {export.name}")
    print(f"{fmean(shares):.3f} on average. Gistmark names an earlier revision {earlier} times, and a later {later}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
