"""The fuzzer's seeds, and every input that once crashed or stalled a parser."""

from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS, seed_bytes

FINDINGS = Path(__file__).with_name("findings")


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_and_findings_pass_the_target_s_checks(name):
    assert seed_bytes(name)
    for seed in seed_bytes(name):
        TARGETS[name].check(seed)
    for finding in FINDINGS.glob(f"{name}-*"):
        TARGETS[name].run(finding.read_bytes())
