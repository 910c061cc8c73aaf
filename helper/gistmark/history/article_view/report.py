"""The article view without a wiki: the text that we derive from wikitext stands in for the rendered page."""

from itertools import groupby

from gistmark.history.analysis import analyse
from gistmark.history.article import Article
from gistmark.history.article_view.attribution import RenderedPage
from gistmark.history.article_view.summary import AuthorsReport, ReportBlock
from gistmark.history.lineage.authors import Authorship, authors_of


def authors_with_report(article: Article) -> tuple[Authorship, AuthorsReport]:
    analysis = analyse(article)
    authorship = authors_of(article, analysis.graph.lineage)
    blocks = []
    for (_, heading, field), own in groupby(authorship.sentences, lambda it: (it.paragraph, it.heading, it.field)):
        between = " " if field is None else " · "
        blocks.append(ReportBlock(between.join(sentence.text for sentence in own), heading, field))
    page = RenderedPage(analysis, authorship.revision, [block.text for block in blocks])
    return authorship, AuthorsReport(article.title, article.index_url, blocks, page.authors())
