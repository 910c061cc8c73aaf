"""The JSON that the YouTube stand-in answers with."""


def watch(video, sort_tokens, disabled):
    notice = {"messageRenderer": {"text": _runs("Comments are turned off. ")}}
    contents = [notice if disabled else more(sort_tokens[0])]
    comments = {"itemSectionRenderer": {"contents": contents, "sectionIdentifier": "comment-item-section"}}
    title = {"videoPrimaryInfoRenderer": {"title": _runs(video.title)}}
    panels = [{"content": _sections({"itemSectionRenderer": {"contents": [more("another panel")]}})}]
    if video.side_panel:
        header = {"engagementPanelTitleHeaderRenderer": {"menu": _sort_menu(sort_tokens)}}
        panels.append(
            {"targetId": "engagement-panel-comments-section", "header": header, "content": _sections(comments)}
        )
    column = _column(title) if video.side_panel else _column(title, comments)
    return {"engagementPanels": [{"engagementPanelSectionListRenderer": panel} for panel in panels], **column}


def without_column(video):
    """No recording shows this one."""
    return {"currentVideoEndpoint": {"watchEndpoint": {"videoId": video.id}}}


def sort_order_note():
    """It ends a list since August 2026, which is after the recordings."""
    return {"commentFilterContextViewModel": {"text": {"content": "Top comments"}}}


def unavailable():
    """No recording shows this one."""
    return _column(
        {"itemSectionRenderer": {"contents": [{"backgroundPromoRenderer": {"title": _runs("Unavailable")}}]}}
    )


def first_page(video, items, shown, sort_tokens):
    total = f"{len(video.by_id):,}"
    header = {"countText": _runs(total.replace(",", ".") if video.german_counts else total, " Comments")}
    if not video.side_panel:
        header["sortMenu"] = _sort_menu(sort_tokens)
    lists = ([{"commentsHeaderRenderer": header}], items)
    return _page(video, [{"reloadContinuationItemsCommand": {"continuationItems": part}} for part in lists], shown)


def later_page(video, items, shown):
    return _page(video, [{"appendContinuationItemsAction": {"continuationItems": items}}], shown)


def thread(post, layout, below):
    replies = {"replies": {"commentRepliesRenderer": {layout: below}}} if below else {}
    return {"commentThreadRenderer": {"commentViewModel": keys(post), **replies}}


def keys(post):
    pinned = {"pinnedText": "Pinned by @baker"} if post.pinned else {}
    return {"commentViewModel": {"commentKey": f"key-{post.id}", "commentId": post.id, **pinned}}


def more(token):
    return {"continuationItemRenderer": {"continuationEndpoint": _command(token)}}


def more_replies(token):
    return {"continuationItemRenderer": {"button": {"buttonRenderer": {"command": _command(token)}}}}


def _page(video, endpoints, shown):
    mutations = [{"entityKey": f"key-{post.id}", "payload": _payload(video, post)} for post in reversed(shown)]
    return {
        "onResponseReceivedEndpoints": endpoints,
        "frameworkUpdates": {"entityBatchUpdate": {"mutations": mutations}},
    }


def _payload(video, post):
    return {
        "commentEntityPayload": {
            "properties": {"commentId": post.id, "content": {"content": post.text}, "publishedTime": post.age},
            "author": {"displayName": post.author, "isCreator": post.by_creator},
            "toolbar": {"likeCountNotliked": _likes(post.likes, video.german_counts)},
        }
    }


def _likes(count, in_german):
    if count < 1000:
        return str(count or " ")
    return f"{count:,}".replace(",", ".") if in_german else f"{count // 100 / 10:g}K"


def _sort_menu(tokens):
    return {"sortFilterSubMenuRenderer": {"subMenuItems": [{"serviceEndpoint": _command(token)} for token in tokens]}}


def _sections(*parts):
    return {"sectionListRenderer": {"contents": list(parts)}}


def _column(*parts):
    return {"contents": {"twoColumnWatchNextResults": {"results": {"results": {"contents": list(parts)}}}}}


def _command(token):
    return {"continuationCommand": {"token": token, "request": "CONTINUATION_REQUEST_TYPE_WATCH_NEXT"}}


def _runs(*texts):
    return {"runs": [{"text": text} for text in texts]}
