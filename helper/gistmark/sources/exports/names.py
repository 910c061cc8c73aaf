"""What exports call their columns."""

import re
import unicodedata

# Best first, as `fold` spells them.
_NAMES = {
    "text": """textoriginal rawtext text commenttext comment body commentbody content commentcontent message fulltext
        textdisplay contentrendered comments reviewtext review feedback tweet
        comentario comentarios texto kommentar commentaire commento testo komentar komentarz yorum
        комментарии текст コメント 本文 评论 评论内容 評論 留言 内容 댓글""",
    "id": "commentid cid id",
    "parent": "parent parentid parentcommentid commentparent replyto inreplyto inreplytoid",
    "author": """author authorname authordisplayname commentauthor username user userlogin commenter by name
        usuario autor auteur autore utilisateur utente benutzer автор 投稿者 用户 用户名 작성자""",
    "time": """timeparsed publishedat createdutc createdat timestamp dategmt commentdategmt datetime date commentdate
        published created postedat posted createdate time fecha datum data zeit
        дата 日時 投稿日時 时间 评论时间 작성일""",
    "likes": """likecount likes likescount numlikes votes votecount score upvotes ups points megusta
        лайки いいね 点赞数 좋아요""",
    "permalink": "permalink commenturl commentlink htmlurl link url",
    "pinned": "pinned ispinned stickied",
    "by_creator": "bycreator authorisuploader iscreator issubmitter",
    "all_replies_read": "allrepliesread",
}
_NOTE = re.compile(r"\([^()]*\)$")
_NOT_LETTER = re.compile(r"[\W_]")


def fold(name: str) -> str:
    """`Published At (UTC)`, `published_at` and `publishedAt` are one name."""
    return _NOT_LETTER.sub("", unicodedata.normalize("NFKD", _NOTE.sub("", name.strip())).casefold())


NAMES = {field: [fold(name) for name in names.split()] for field, names in _NAMES.items()}
_FIELDS = {name: field for field, names in NAMES.items() for name in names}


def field_of(name: str) -> str | None:
    return _FIELDS.get(fold(name[:100]))


def named_for(field: str, columns: list[str]) -> list[str]:
    """The columns whose name says that they hold `field`, likeliest first."""
    by_name = {fold(column): column for column in reversed(columns)}
    return [by_name[name] for name in NAMES[field] if name in by_name]
