"""From a document to its thread."""

from hashlib import blake2b

from gistmark.comments.thread import Comment, Thread
from gistmark.sources.pages.document import Document, common_ancestor
from gistmark.sources.pages.page import Page
from gistmark.sources.pages.prose import one_line, paragraphs
from gistmark.sources.pages.ruled import posts_by_rule
from gistmark.sources.pages.rules import load_rules


def read(document: Document, url: str | None) -> Page:
    title = next(map(one_line, document.select("title")), None)
    for site in load_rules().sites:
        if posts := posts_by_rule(document, site):
            comments, nodes = [], {}
            for post in posts:
                text = "\n\n".join(each.text for each in paragraphs(post.body, post.omitted))
                post.id = post.id or blake2b(f"{post.author}\n{text}".encode(), digest_size=6).hexdigest()
                if text:
                    parent = post.parent.id if post.parent else None
                    comments.append(Comment(post.id, text, None, parent, post.author, post.likes))
                    nodes[post.id] = (post.highlight or post.element).number
            container = common_ancestor([post.element for post in posts]).parent or document.root
            return Page(Thread(comments, title, url), nodes, container.number, site.name, False)
    return Page(Thread([], title, url), {}, None, None, False)
