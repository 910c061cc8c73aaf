"""Small XML exports for tests."""

from xml.sax.saxutils import escape

SITE = """<siteinfo><base>https://de.wikipedia.org/wiki/Start</base>
<namespaces><namespace key="0" /><namespace key="6">Datei</namespace></namespaces></siteinfo>"""


def revision(id, text="", *, time=None, user="Editor 1", text_element=None, more=""):
    text_element = f'<text xml:space="preserve">{escape(text)}</text>' if text_element is None else text_element
    time = time or f"2020-01-01T00:{id // 60:02}:{id % 60:02}Z"
    return f"""<revision><id>{id}</id>{more}<timestamp>{time}</timestamp>
<contributor><username>{escape(user)}</username><id>7</id></contributor>{text_element}</revision>
"""


def page(*revisions, title="Lighthouse"):
    return f"<page><title>{escape(title)}</title><id>5</id>\n{''.join(revisions)}</page>\n"


def export(*pages, schema="0.11"):
    root = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-{schema}/" version="{schema}" xml:lang="de">'
    return f"{root}\n{SITE}\n{''.join(pages)}</mediawiki>\n"


def export_of(texts):
    return export(page(*(revision(id, text) for id, text in enumerate(texts, 1))))


def texts_of(article):
    """Each revision's text, or None where it is unknown."""
    return [
        None if revision.lines is None else "\n".join(article.lines[number] for number in revision.lines)
        for revision in article.revisions
    ]
