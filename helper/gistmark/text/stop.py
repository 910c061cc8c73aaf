"""Words that carry grammar and no subject."""

from functools import cache
from itertools import islice

import stopwordsiso

from gistmark.text.frequency import frequencies
from gistmark.text.words import fold

# Stopwords ISO lists "world", "research" and "fire" for English, which would cost labels their subjects.
_ENGLISH = """
a about above across actually after again against ago ain't all almost along already also although always am among
an and another any anybody anyone anything anyway are aren't around as at be became because become been before being
below between both but by can can't cannot could couldn't did didn't do does doesn't doing don't done down during each
either else enough etc even ever every everybody everyone everything few for from further get gets getting go goes
going gonna got had hadn't has hasn't have haven't having he he'd he'll he's her here here's hers herself him himself
his how however i i'd i'll i'm i've if in instead into is isn't it it'll it's its itself just least less let let's
like many may maybe me might mine more most much must my myself neither never no nobody none nor not nothing now of
off often oh ok okay on once one ones only onto or other others our ours ourselves out over own per perhaps quite
rather really s same shall she she'd she'll she's should shouldn't since so some somebody someone something sometimes
still such t than that that's the their theirs them themselves then there there's therefore these they they'd they'll
they're they've this those though through throughout thus to too toward towards under unless until up upon us very via
was wasn't we we'd we'll we're we've well were weren't what what's whatever when where where's how's whereas
whether which while who
who's whom whose why will with within without won't would wouldn't yeah yes yet you you'd you'll you're you've your
yours yourself
arent cant couldnt didnt doesnt dont im isnt ive thats theres theyre u ur wasnt whats wont wouldnt youre
"""
# What the published lists lack, mostly the forms of casual writing.
_ADDED = {
    "es": "pq xq osea pa",
    "it": "nn cn sn cmq ke xke xché",
    "ja": "思 言 見 こういう そういう どういう こんなに そんなに みたいな やっぱり めっちゃ",
    "zh": "都是 没 没有 不是 一个 觉得 真的 知道 感觉 挺 说 想 太",
}
_THIN_LIST = 200
_COMMONEST = 100


def languages() -> list[str]:
    """The ISO 639-1 codes that have stop words."""
    return sorted(stopwordsiso.langs())


@cache
def listed_words(language: str) -> frozenset[str]:
    """A language's list as published, which needs no word frequencies loaded."""
    words = _ENGLISH.split() if language == "en" else stopwordsiso.stopwords(language)
    return frozenset(map(fold, [*words, *_ADDED.get(language, "").split()]))


@cache
def stop_words(language: str | None) -> frozenset[str]:
    """Folded stop words. A thin list is filled out with the language's commonest words."""
    if language is None:
        return frozenset()
    listed = listed_words(language)
    if len(listed) >= _THIN_LIST:
        return listed
    return listed.union(filter(str.isalpha, islice(frequencies(language), _COMMONEST)))
