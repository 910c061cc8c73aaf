"""The sentence encoder: where it is kept, checking and downloading it, and running it."""

import hashlib
import io
import os
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal

from gistmark.comments.encoder import DIMENSIONS, MOST_TOKENS, REVISION
from gistmark.errors import GistmarkError
from gistmark.settings import data_folder, load_settings

if TYPE_CHECKING:
    from gistmark.comments.arrays import Floats
    from gistmark.sources.fetching import Progress

EncoderState = Literal["ready", "off", "missing", "damaged"]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MODEL = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
_DIGESTS = MappingProxyType(
    {
        MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    }
)
"""SHA-256 of the files at REVISION."""
_FAILURE_MARK = "download-failed"
_RETRY_SECONDS = 3600
"""Chosen so that a run of commands on an offline machine waits for the network once."""
_TIMEOUT_SECONDS = 5.0
"""For the first request, which only asks whether the hub can be reached."""
_MOST_THREADS = 4
"""Chosen to leave the cores of a larger machine to the browser."""
_MOST_REMEMBERED = 20_000
"""Vectors, which is 30 MB."""


def encoder_state() -> EncoderState:
    """Files that were cut short, or that are another version's, count as damaged."""
    setting = load_settings().encoder
    if setting == "off":
        return "off"
    folder = _folder()
    if missing := [name for name in _DIGESTS if not (folder / name).is_file()]:
        if setting:
            raise GistmarkError("setup", f"The setting 'encoder' names {folder}, which lacks {' and '.join(missing)}.")
        return "missing"
    return "ready" if all(_is_whole(folder, name) for name in _DIGESTS) else "damaged"


def encoder_folder() -> Path | None:
    """Where the encoder lies, if it is ready."""
    return _folder() if encoder_state() == "ready" else None


def download_encoder(progress: "Progress") -> Path:
    """Fetch the files that are missing or damaged, reporting bytes under the stage "encoder"."""
    folder = _download_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _FAILURE_MARK).touch()
        _download([name for name in _DIGESTS if not _is_whole(folder, name)], folder, progress)
    except Exception as error:  # The hub's client lets its HTTP library's errors through, and has changed library.
        raise GistmarkError("network", f"The sentence encoder could not be downloaded: {error}") from error
    if not all(_is_whole(folder, name) for name in _DIGESTS):
        raise GistmarkError("network", "The sentence encoder was downloaded, but its checksum is wrong.")
    (folder / _FAILURE_MARK).unlink(missing_ok=True)
    return folder


def download_failed_lately() -> bool:
    mark = _download_folder() / _FAILURE_MARK
    return mark.exists() and time.time() - mark.stat().st_mtime < _RETRY_SECONDS


class SentenceEncoder:
    """Caches its vectors. The model is loaded on first use, so threads in other languages never load it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._vectors: dict[str, Floats] = {}

    def start_loading(self) -> None:
        """Read the model on another core, while the caller does what needs no vectors."""
        _loading(self._folder)

    def __call__(self, texts: Sequence[str]) -> "Floats":
        import numpy as np

        if len(self._vectors) > _MOST_REMEMBERED:
            self._vectors.clear()
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(new, _model(self._folder).encode(new), strict=True))
        return np.array([self._vectors[text] for text in texts]).reshape(len(texts), DIMENSIONS)


def load_encoder() -> SentenceEncoder | None:
    """The encoder, if it is ready."""
    folder = encoder_folder()
    return SentenceEncoder(folder) if folder else None


def _folder() -> Path:
    setting = load_settings().encoder
    return Path(setting).expanduser() if setting else _download_folder()


def _download_folder() -> Path:
    return data_folder() / "encoder"


def _is_whole(folder: Path, name: str) -> bool:
    path = folder / name
    if not path.is_file():
        return False
    status = path.stat()
    return _digest(path, status.st_size, status.st_mtime_ns) == _DIGESTS[name]


@cache
def _digest(path: Path, _size: int, _modified: int) -> str:
    """The size and the time are in the cache's key, so a file is read again only after it changes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(names: list[str], folder: Path, progress: "Progress") -> None:
    progress("encoder", 0, None)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub
    from tqdm import tqdm  # type: ignore[import-untyped]

    class ProgressReport(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def display(self, *_: object, **__: object) -> None:
            progress("encoder", self.n, self.total)

    # A download retries for half a minute. One plain request finds out at once that we are offline.
    url = hub.hf_hub_url(REPOSITORY, MODEL, revision=REVISION)
    hub.get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS)
    for name in names:
        (folder / name).unlink(missing_ok=True)  # The hub's client would take a damaged file for the right one.
        hub.hf_hub_download(
            REPOSITORY, name, revision=REVISION, local_dir=folder, token=False, tqdm_class=ProgressReport
        )


class _Model:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / MODEL, options, providers=["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MOST_TOKENS)
        self._tokenizer = tokenizer.compile()

    def encode(self, texts: Sequence[str]) -> list["Floats"]:
        # A batch shares one quantisation range, so a vector would depend on its neighbours. One text a run is as fast.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            return list(threads.map(self._encode_one, texts))

    def _encode_one(self, text: str) -> "Floats":
        import numpy as np

        valid = text.encode(errors="replace").decode()  # A page can cut an emoji in half.
        ids = np.array([self._tokenizer.encode(valid).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        unit: Floats = mean / np.linalg.norm(mean)
        return unit


@cache
def _loading(folder: Path) -> Future[_Model]:
    """The model is read once in a process, and never changed."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read as the library starts.
    # Imported here, since two threads that import NumPy at once can see it half loaded.
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Windows' own tracing ignores the variable.
    thread = ThreadPoolExecutor(1)
    model = thread.submit(_Model, folder)
    thread.shutdown(wait=False)
    return model


def _model(folder: Path) -> _Model:
    try:
        return _loading(folder).result()
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise GistmarkError("setup", f"The sentence encoder in {folder} could not be started: {error}") from error
