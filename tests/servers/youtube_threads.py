"""Videos and comments for the YouTube stand-in."""

import random
from dataclasses import dataclass, field
from functools import cached_property

AGES = [
    "2 minutes ago",
    "5 hours ago",
    "1 day ago",
    "3 weeks ago",
    "4 months ago (edited)",
    "1 year ago",
    "2 years ago",
]
TOPICS = {
    "the starter": ["doubled in six hours with rye flour", "smelled of acetone until I fed it twice a day"],
    "the crust": ["stayed pale without a tray of steam", "crackled once I baked under a lid for twenty minutes"],
    "the dough": ["tore when I shaped it straight from the fridge", "was far easier to fold at seventy percent water"],
    "the oven": ["runs thirty degrees cold, so a thermometer helped", "needs a full hour to heat the stone through"],
    "the background music": ["drowns out the explanation at 4:10", "is too loud for anyone who relies on hearing aids"],
    "the scoring at 7:32": ["finally showed me how to angle the blade", "goes by too quickly to follow"],
}
OPENINGS = [
    "For me",
    "In my kitchen",
    "On my third try",
    "Honestly,",
    "After a week of practice",
    "Last winter",
    "Oddly,",
]
ENDINGS = ["", "", " Thanks for the lesson.", " My family noticed.", " I wrote it in my notebook.", " Worth knowing 🍞"]
QUESTIONS = [
    "Can I use wholemeal flour instead?",
    "How long does the loaf keep?",
    "Does this work without a Dutch oven?",
]
SHORT = ["Great video", "first", "Love it ❤️", "Thank you!", "so good", "Who is here in winter?"]


@dataclass
class Post:
    id: str
    text: str
    author: str = "@reader_1"
    likes: int = 0
    age: str = "1 day ago"
    pinned: bool = False
    by_creator: bool = False
    replies: list["Post"] = field(default_factory=list)

    def descendants(self):
        for reply in self.replies:
            yield reply
            yield from reply.descendants()


@dataclass
class Video:
    id: str
    posts: list[Post]
    """Top-level comments, newest first."""
    title: str = "Sourdough from scratch"
    threaded: bool = False
    disabled: bool = False
    restricted: str | None = None
    """Comments need a sign-in: for "members" they seem turned off, and for "age" the whole column is missing."""
    side_panel: bool = False
    """Comments are only in the side panel, which is open at load."""
    german_counts: bool = False
    loops: str | None = None
    """Newest never ends: its last page leads to itself, by the "same token" or by "fresh tokens"."""

    @cached_property
    def by_id(self):
        return {post.id: post for top in self.posts for post in (top, *top.descendants())}

    @cached_property
    def _orders(self):
        top = sorted(self.posts, key=lambda post: (not post.pinned, -post.likes))
        # Newest lists a pinned comment first, and again in its place.
        return {"top": top, "newest": [post for post in self.posts if post.pinned] + self.posts}

    def in_order(self, order):
        return self._orders[order]


def generate(size, seed=0):
    """Top-level posts with `size` comments in all, about a quarter of them replies. The oldest is pinned."""
    chance = random.Random(seed)
    posts = []
    for number in range(size):
        post = Post(f"Ug{seed}x{number:06}", _text(chance), f"@reader_{chance.randrange(size * 2)}")
        if posts and chance.random() < 0.25:
            top = posts[int(len(posts) * chance.random() ** 4)]
            post.id, post.age, post.by_creator = f"{top.id}.r{number}", top.age, chance.random() < 0.1
            (chance.choice(top.replies) if top.replies and chance.random() < 0.3 else top).replies.append(post)
        else:
            post.age, post.likes = AGES[-1 - number * len(AGES) // size], int(chance.paretovariate(0.7)) - 1
            posts.append(post)
    if posts:
        posts[0].pinned = posts[0].by_creator = True
    return posts[::-1]


def _text(chance):
    kind = chance.random()
    if kind < 0.35:
        return chance.choice(QUESTIONS if kind < 0.1 else SHORT)
    topic = chance.choice(list(TOPICS))
    loaves = f" That was loaf number {chance.randrange(2, 400)}." if kind > 0.7 else ""
    return f"{chance.choice(OPENINGS)} {topic} {chance.choice(TOPICS[topic])}.{loaves}{chance.choice(ENDINGS)}"
