"""Invented histories: one with an edit of every kind, and one of any length."""

import random
from datetime import UTC, datetime, timedelta

from tests.servers.mediawiki import Edit

OPENING = """{{Infobox lighthouse
| range = 31 miles
| keepers = 3
}}
'''Skerrow Light''' is a granite lighthouse on a reef west of the harbour. It was first lit in 1873.

The tower guides trawlers past the northern shoals. Its beam can be seen from the mainland on a clear night.

Visitors recieve a printed guide at the landing stage."""

BUILDING = """== Building ==
Masons cut the dovetailed blocks in a quarry on the mainland and numbered each one before shipping. A steam crane \
lifted them from flat barges during the calm weeks of three summers. The foundation course was bolted into the reef \
with bronze rods, and a timber barrack on iron legs housed the workmen until the second storey was roofed over."""

WILDLIFE = """== Wildlife ==
Grey seals haul out on the lower ledges every autumn to bear their pups. A colony of storm petrels nests in the \
ruined boundary wall, and volunteers ring the chicks each August. Kelp forests around the reef shelter lobsters and \
young pollack, which draw diving gannets from the cliffs further up the coast throughout the long days of summer."""

GHOST = "A drowned piper haunts the spiral staircase."
SMUGGLERS = "Smugglers hid brandy casks in the cellar."
FOG_SIGNAL = "A steam whistle warned passing ships."
CONTACT = "Write to reader_12@example.org for cheap watches."
MARKUP = "The plaque reads <nowiki><img src=x onerror=alert(1)></nowiki> in gilt letters."


class Article:
    """Builds a history edit by edit. Each edit has a name, by which tests find its row."""

    def __init__(self):
        self.text = ""
        self.edits = {}
        self.time = datetime(2021, 3, 1, 9, tzinfo=UTC)

    def write(self, name, text, user, minutes=1500, **details):
        self.text = text
        self.time += timedelta(minutes=minutes)
        self.edits[name] = Edit(text, user, f"{self.time:%Y-%m-%dT%H:%M:%SZ}", **details)

    def add(self, name, paragraph, user, **details):
        self.write(name, f"{self.text}\n\n{paragraph}", user, **details)

    def change(self, name, old, new, user, **details):
        assert old in self.text
        self.write(name, self.text.replace(old, new), user, **details)

    def remove(self, name, paragraph, user, **details):
        self.change(name, f"\n\n{paragraph}", "", user, **details)


def lighthouse():
    article = Article()
    article.write("created", OPENING, "Editor 1", comment="New article")
    article.add("whistle", FOG_SIGNAL, "Editor 2")
    article.add("building", BUILDING, "Editor 3", comment="Expand")
    article.add("ghost", GHOST, "192.0.2.7")
    article.remove("ghost reverted", GHOST, "Editor 1", minutes=4, comment="Unsourced")
    article.change("year", "1873", "1874", "Editor 2", comment="Typo")
    article.change("range", "31 miles", "38 miles", "Editor 3", minutes=30, comment="Fix")
    article.change("spelling", "recieve", "receive", "Editor 1", minor=True)
    article.change("link", "granite", "[[granite]]", "Editor 2", minutes=20, minor=True)
    article.add("category", "[[Category:Lighthouses]]", "TidyBot", minutes=20, bot=True)
    article.change("reference", "1874.", "1874.<ref>Harbour board minutes</ref>", "Editor 3", tags=("mw-replace",))
    for turn in (1, 2, 3):
        article.add(f"war {turn}", SMUGGLERS, "Editor 4", minutes=45)
        article.remove(f"war {turn} reverted", SMUGGLERS, "Editor 1", minutes=10)
    article.add("wildlife", WILDLIFE, "Editor 2", comment="Wildlife")
    article.remove("whistle removed", FOG_SIGNAL, "Editor 3", minutes=60)
    whole = article.text
    article.add("contact", CONTACT, "192.0.2.9", tags=("mw-replace",))
    article.write("blanking", "", "192.0.2.9", minutes=1)
    article.write("blanking reverted", whole, "Editor 1", minutes=2)
    article.add("hidden", "Words that the wiki has hidden.", "192.0.2.11", hidden=True)
    article.write("hidden reverted", whole, "Editor 1", minutes=3)
    article.add("run 1", "Solar panels power the lamp.", "Editor 5")
    article.add("run 2", "A draft sentence waits here.", "Editor 5", minutes=2)
    article.change("run 3", "A draft sentence waits here.", "A helicopter brings the engineers.", "Editor 5", minutes=2)
    article.add("markup", MARKUP, "Editor 2")
    return article.edits


def chronicle(length):
    """Sentences come, one an edit, and the oldest go. Every ninth is reverted at once."""
    chance = random.Random(length)
    people = ["miller", "ferryman", "weaver", "bishop", "surveyor", "brewer", "mayor", "printer"]
    deeds = ["rebuilt", "painted", "bought", "mapped", "flooded", "widened", "roofed", "leased"]
    places = ["bridge", "granary", "chapel", "market", "orchard", "canal", "foundry", "library"]
    sentences, edits = [], []
    while len(edits) < length:
        sentence = f"The {chance.choice(people)} {chance.choice(deeds)} the {chance.choice(places)} in {len(edits)}."
        edits.append(Edit("\n\n".join([*sentences, sentence]), f"Editor {chance.randrange(20)}"))
        if len(edits) % 9:
            sentences = [*sentences[-30:], sentence]
        else:
            edits.append(Edit("\n\n".join(sentences), "Editor 1"))
    return edits[:length]
