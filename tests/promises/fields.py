from msgspec import inspect


def field_paths(shape):
    """Every field that a result can hold, as in "revisions.labels.text"."""
    return sorted(_paths(inspect.type_info(shape), ""))


def _paths(info, prefix):
    for field in getattr(info, "fields", ()):
        yield prefix + field.encode_name
        yield from _paths(field.type, f"{prefix}{field.encode_name}.")
    for inner in [*getattr(info, "types", ()), getattr(info, "item_type", None)]:
        yield from _paths(inner, prefix) if inner else ()
