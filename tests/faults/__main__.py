"""The long run, which scripts/faults starts."""

import argparse
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.faults import harness
from tests.support.postgres import Postgres

parser = argparse.ArgumentParser("scripts/faults", description="Play games through faults, then audit the log.")
parser.add_argument("--kills", type=int, default=100, help="on each database [100]")
parser.add_argument("--others", type=int, default=10, help="how often each other fault strikes [10]")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", choices=("sqlite", "postgresql"))
options = parser.parse_args()

findings = []
for name in [options.only] if options.only else ["sqlite", "postgresql"]:
    folder = Path(tempfile.mkdtemp(prefix="gammonhall-faults-"))
    print(f"{name}, seed {options.seed}; the servers' logs are in {folder}", flush=True)
    with Postgres(durable=True) if name == "postgresql" else nullcontext() as postgres:
        outcome = harness.run(
            folder, options.seed, options.kills, options.others, postgres, lambda line: print(line, file=sys.stderr)
        )
    for what, number in [*outcome.faults.items(), *outcome.counts.items(), ("findings", len(outcome.findings))]:
        print(f"  {what:<28}{number:>8,}", flush=True)
    findings += outcome.findings
sys.exit("\n".join(findings) or None)
