"""The fuzzer's seeds, and every input that once crashed or stalled a parser."""

from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS, seed_bytes

FINDINGS = sorted(Path(__file__).with_name("findings").glob("*-*"))


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_pass_the_target_s_checks(name):
    assert seed_bytes(name)
    for seed in seed_bytes(name):
        TARGETS[name].check(seed)


@pytest.mark.parametrize("finding", FINDINGS, ids=lambda path: path.name)
def test_a_finding_passes_its_target_s_checks(finding):
    TARGETS[finding.name.partition("-")[0]].run(finding.read_bytes())
