"""Fuzz one parser with atheris: python -m tests.fuzz TARGET [SECONDS]

An input that crashes it, or stalls it for five seconds, is saved under findings, where the tests replay it.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gistmark"]):
    import gistmark.sources.exports.xml_formats
    import gistmark.sources.pages.extraction  # noqa: F401 (both load on first use, which would be too late)
    from tests.fuzz.targets import TARGETS, seed_bytes


def main(name, seconds="600"):
    corpus, findings = Path("build/fuzz", name), Path(__file__).with_name("findings")
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seed_bytes(name)):
        (corpus / f"seed-{number}").write_bytes(seed)
        TARGETS[name].run(seed)  # Libraries load here, and not within a timed input.
    options = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=6000", f"-artifact_prefix={findings}/{name}-"]
    atheris.Setup([name, *options, str(corpus)], TARGETS[name].run)
    atheris.Fuzz()


main(*sys.argv[1:])
