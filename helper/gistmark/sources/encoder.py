"""The sentence encoder: where it is kept, its one download, and running it."""

import io
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gistmark.comments.encoder import DIMENSIONS, MOST_TOKENS, Encoder
from gistmark.errors import GistmarkError
from gistmark.settings import data_folder, load_settings
from gistmark.sources.fetching import Progress

if TYPE_CHECKING:
    from gistmark.comments.arrays import Floats

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# The score's weights were fitted to this model's vectors, so the version is fixed.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
_TIMEOUT_SECONDS = 5.0
"""For the first request, which only asks whether the hub can be reached."""
_MOST_THREADS = 4
"""Chosen to leave the cores of a larger machine to the browser."""


def encoder_folder() -> Path | None:
    """Where the encoder lies ready, or None if it is switched off or not downloaded."""
    setting = load_settings().encoder
    if setting == "off":
        return None
    folder = Path(setting).expanduser() if setting else _download_folder()
    missing = [name for name in (MODEL, TOKENIZER) if not (folder / name).is_file()]
    if missing and setting:
        raise GistmarkError("setup", f"The setting 'encoder' names {folder}, which lacks {' and '.join(missing)}.")
    return None if missing else folder


def download_encoder(progress: Progress) -> Path:
    """Fetch the model and its tokenizer, reporting bytes under the stage "encoder"."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Report(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def display(self, *_: object, **__: object) -> None:
            progress("encoder", self.n, self.total)

    folder = _download_folder()
    try:
        # A download retries for half a minute. One plain request finds out at once that we are offline.
        url = hub.hf_hub_url(REPOSITORY, MODEL, revision=REVISION)
        hub.get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS)
        for name in (MODEL, TOKENIZER):
            hub.hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False, tqdm_class=Report)
    except Exception as error:  # The hub's client lets its HTTP library's errors through, and has changed library.
        raise GistmarkError("network", f"The sentence encoder could not be downloaded: {error}") from error
    return folder


def load_encoder() -> Encoder | None:
    """The encoder if it is on this machine. The model is read on first use, so other languages never pay for it."""
    folder = encoder_folder()
    if folder is None:
        return None
    return lambda texts: _model(folder).encode(texts)


def _download_folder() -> Path:
    return data_folder() / "encoder"


class _Model:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read as the library starts.
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()  # Windows' own tracing ignores the variable.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / MODEL, options, providers=["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MOST_TOKENS)
        self._tokenizer = tokenizer.compile()

    def encode(self, texts: Sequence[str]) -> "Floats":
        import numpy as np

        # A batch shares one quantisation range, so a vector would depend on its neighbours. One text a run is as fast.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            return np.array(list(threads.map(self._encode_one, texts))).reshape(len(texts), DIMENSIONS)

    def _encode_one(self, text: str) -> "Floats":
        import numpy as np

        valid = text.encode(errors="replace").decode()  # A page can cut an emoji in half.
        ids = np.array([self._tokenizer.encode(valid).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        unit: Floats = mean / np.linalg.norm(mean)
        return unit


@cache
def _model(folder: Path) -> _Model:
    try:
        return _Model(folder)
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise GistmarkError(
            "setup", f"The sentence encoder in {folder} is damaged. Delete it and run `gistmark install`: {error}"
        ) from error
