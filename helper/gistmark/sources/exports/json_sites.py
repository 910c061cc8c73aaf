"""The JSON of particular tools and sites. Each reader yields rows, and notes what it learns of each thread."""

import html
from collections.abc import Callable, Iterator
from typing import Any

from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.counts import parse_count
from gistmark.sources.exports.markup import html_to_text
from gistmark.sources.exports.rows import Row
from gistmark.sources.youtube.links import permalink, watch_url

Threads = dict[str, Thread]
Reader = Callable[[list[Any], Threads], Iterator[Row]]


def reader_for(first: Any) -> Reader | None:
    if not isinstance(first, dict):
        return None
    if str(first.get("kind")).startswith("youtube#comment") or "topLevelComment" in _mapping(first.get("snippet")):
        return _youtube_data_api
    if first.get("kind") == "Listing":
        return _reddit
    if "cid" in first and "time_parsed" in first:
        return _as_they_are
    if first.get("_type") in ("video", "playlist") or "extractor" in first:
        return _yt_dlp
    if first.keys() >= {"time_ago", "comments"} or first.keys() >= {"created_at_i", "children"}:
        return _hacker_news
    return None


def words(value: object) -> str | None:
    return value.encode(errors="replace").decode() if isinstance(value, str) and value else None


def _as_they_are(records: list[Any], threads: Threads) -> Iterator[Row]:
    """youtube-comment-downloader, whose keys are among the known names."""
    return map(dict, filter(_mapping, records))


def _yt_dlp(videos: list[Any], threads: Threads) -> Iterator[Row]:
    videos = [video for listed in videos for video in listed.get("entries") or [listed] if video]
    if not any("comments" in video for video in videos):
        raise GistmarkError("no-comments", "This yt-dlp file holds no comments. Run yt-dlp with --write-comments.")
    for place, video in enumerate(videos):
        key, total = str(video.get("id") or place), _count(video.get("comment_count"))
        threads[key] = Thread([], words(video.get("title")), words(video.get("webpage_url")), total)
        is_youtube = video.get("id") and video.get("extractor", "youtube") == "youtube"
        for comment in video.get("comments") or []:
            link = {"permalink": permalink(video["id"], comment["id"])} if is_youtube else {}
            yield _mapping(comment) | link | {"thread": key}


def _youtube_data_api(pages: list[Any], threads: Threads) -> Iterator[Row]:
    """Replies of commentThreads.list or comments.list, or their items alone."""
    for page in pages:
        for item in page.get("items", [page]):
            about = item["snippet"]
            replies = item.get("replies", {}).get("comments", [])
            if video := about.get("videoId"):
                threads[str(video)] = Thread([], url=words(watch_url(video)))
            for comment in [about.get("topLevelComment", item), *replies]:
                snippet = comment["snippet"]
                author = _mapping(snippet.get("authorChannelId")).get("value")
                yield {
                    "thread": video,
                    "id": comment["id"],
                    "text": snippet.get("textOriginal") or html_to_text(snippet.get("textDisplay") or ""),
                    "time": snippet.get("publishedAt"),
                    "parent": snippet.get("parentId"),
                    "author": snippet.get("authorDisplayName"),
                    "likes": snippet.get("likeCount"),
                    "permalink": video and permalink(video, comment["id"]),
                    "by_creator": bool(author) and author == about.get("channelId"),
                    "all_replies_read": _count(about.get("totalReplyCount")) == len(replies),
                }


def _reddit(listings: list[Any], threads: Threads) -> Iterator[Row]:
    """A thread's address with .json added: a listing of the post, then one of the comments."""
    poster, key, thread = None, None, Thread([])
    waiting = listings[::-1]
    while waiting:
        thing = waiting.pop()
        kind, data = thing["kind"], thing["data"]
        if kind == "Listing":
            waiting += data["children"][::-1]
        elif kind == "t3":
            poster, thread = data.get("author"), Thread([])
            threads[key := str(data.get("name") or len(threads))] = thread
            thread.title = words(html.unescape(data.get("title") or ""))
            thread.article = words(html.unescape(data.get("selftext") or ""))
            thread.url = words(data.get("permalink") and f"https://www.reddit.com{data['permalink'].rstrip('/')}/")
            thread.stated_total = _count(data.get("num_comments"))
        elif kind == "t1":
            author = None if data.get("author") == "[deleted]" else data.get("author")
            yield {
                "thread": key or data.get("link_id"),
                "id": data["id"],
                "text": html.unescape(data.get("body") or ""),
                "time": data.get("created_utc"),
                "parent": data.get("parent_id"),
                "author": author,
                "likes": data.get("score"),
                "permalink": thread.url and f"{thread.url}{data['id']}/",
                "pinned": data.get("stickied"),
                "by_creator": bool(author) and author == poster,
            }
            waiting += [data["replies"]] if data.get("replies") else []


def _hacker_news(items: list[Any], threads: Threads) -> Iterator[Row]:
    """An item of node-hnapi or of Algolia's interface, which differ only in their keys."""
    poster = key = None
    waiting = [(item, None) for item in items[::-1]]
    while waiting:
        item, parent = waiting.pop()
        is_story = item.get("type", "comment") != "comment"
        author = item.get("user") or item.get("author")
        if is_story:
            poster, key = author, str(item["id"])
            article = words(html_to_text(item.get("content") or item.get("text") or "").strip())
            link, total = words(_hacker_news_link(item)), _count(item.get("comments_count"))
            threads[key] = Thread([], words(item.get("title")), link, total, article)
        elif not item.get("dead"):
            yield {
                "thread": key,
                "id": item["id"],
                "text": html_to_text(item.get("content") or item.get("text") or ""),
                "time": item.get("time") or item.get("created_at_i"),
                "parent": parent,
                "author": author,
                "permalink": _hacker_news_link(item),
                "by_creator": bool(author) and author == poster,
            }
        replies = item.get("comments") or item.get("children") or []
        waiting += [(reply, None if is_story else item["id"]) for reply in replies[::-1]]


def _hacker_news_link(item: Any) -> str:
    return f"https://news.ycombinator.com/item?id={item['id']}"


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _count(value: object) -> int | None:
    return parse_count(str(value)) if isinstance(value, int | float | str) else None
