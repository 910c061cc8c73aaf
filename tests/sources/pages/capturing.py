"""A stand-in for the content script's capture, which parses on its own and prunes nothing but scripts."""

import json

import lxml.html

from gistmark.sources.pages import read_tree


def read_capture(tree, url=None):
    return read_tree(json.dumps(tree).encode(), url)


def capture(html):
    """The tree, and each node's element by its number."""
    elements = {}

    def node(element):
        number = 7 + 3 * len(elements)
        elements[number] = element
        return [number, element.tag, dict(element.attrib), children(element)]

    def children(element):
        found = [element.text]
        for child in element:
            if child.get("shadowrootmode"):
                found += children(child)
            elif isinstance(child.tag, str) and child.tag != "script":
                found.append(node(child))
            found.append(child.tail)
        return [child for child in found if child]

    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    return node(lxml.html.document_fromstring(html.encode(), parser)), elements


def only(tree, number):
    """The node inside its bare ancestors, as a container is sent again."""
    if tree[0] == number:
        return tree
    for child in tree[3]:
        if isinstance(child, list) and (found := only(child, number)):
            return [*tree[:3], [found]]
    return None
