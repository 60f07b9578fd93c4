#!/usr/bin/env python3
"""Times Coprime's RSA beside OpenSSL's, and prints a Markdown table.

The two take turns, so that a change in the machine's speed meets both.
"""

import json
import math
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
from collections import defaultdict
from typing import Any

from harness import common_parser, output_of, run, scratch_home

SIZES = (2048, 3072, 4096)
ROUNDS = 3

KEYGEN = "Key generation"
KEYGEN_GMP = "Key generation, GMP backend"
KEYGEN_COMMAND = "`coprime-cli keygen`, the whole command"
PRIVATE = "Private operation, one thread"
PRIVATE_TWO = "Private operation, up to two threads"
PUBLIC = "Public operation"


def speed(options: str) -> Any:
    return json.loads(output_of(f"coprime-cli speed --json {options}"))


def kernels() -> list[str]:
    return [row["kernel"] for row in speed("--kernel all --bits 2048 --operation public --seconds 0")]


def our_mean(bits: int, operation: str, options: str) -> float:
    return float(speed(f"--bits {bits} --operation {operation} {options}")[0]["mean_ms"])


def our_keygen(bits: int) -> float:
    options = f"--bits {bits} --name Bench --email bench@example.org --no-passphrase --quiet"
    return 1000 * run(["coprime-cli", "keygen", "--home", tempfile.mkdtemp(dir="."), *options.split()])


def genpkey(openssl: str, algorithm: str) -> float:
    return 1000 * run([openssl, "genpkey", "-quiet", "-out", "key", "-algorithm", *algorithm.split()])


def their_private_and_public(openssl: str, bits: int) -> list[float]:
    """The first two of the many tests that `openssl speed` would run."""
    command = [openssl, "speed", "-mr", "-elapsed", "-seconds", "1", f"rsa{bits}"]
    times = []
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        for line in process.stderr or ():
            if line.startswith(("+R1:", "+R2:")):
                _, count, _, seconds = line.split(":")
                times.append(1000 * float(seconds) / int(count))
            if len(times) == 2:
                process.terminate()
                return times
    raise SystemExit(f"{openssl} speed gave no figures for RSA.")


def compare(openssl: str, bits: int, keys: int) -> dict[str, str]:
    """A column of the table."""
    ours: dict[str, list[float]] = defaultdict(list)
    theirs: dict[str, list[float]] = defaultdict(list)
    has_gmp = "gmp" in kernels()
    share = math.ceil(keys / ROUNDS)
    for _ in range(ROUNDS):
        ours[KEYGEN].append(our_mean(bits, "keygen", f"--runs {share}"))
        if has_gmp:
            ours[KEYGEN_GMP].append(our_mean(bits, "keygen", f"--runs {share} --kernel gmp"))
        start_up = statistics.median(genpkey(openssl, "x25519") for _ in range(9))
        for _ in range(share):
            ours[KEYGEN_COMMAND].append(our_keygen(bits))
            theirs[KEYGEN_COMMAND].append(genpkey(openssl, f"rsa -pkeyopt rsa_keygen_bits:{bits}"))
            theirs[KEYGEN].append(theirs[KEYGEN_COMMAND][-1] - start_up)

        private, public = their_private_and_public(openssl, bits)
        theirs[PRIVATE].append(private)
        theirs[PUBLIC].append(public)
        ours[PRIVATE].append(our_mean(bits, "private", "--seconds 0.4 --threads 1"))
        ours[PRIVATE_TWO].append(our_mean(bits, "private", "--seconds 0.4 --threads 2"))
        ours[PUBLIC].append(our_mean(bits, "public", "--seconds 0.4"))
    theirs[KEYGEN_GMP] = theirs[KEYGEN]
    theirs[PRIVATE_TWO] = theirs[PRIVATE]
    return {row: cell(statistics.mean(ours[row]), statistics.mean(theirs[row])) for row in ours}


def cell(ours: float, theirs: float) -> str:
    return f"{ours:#.3g} / {theirs:#.3g}".replace(". ", " ").rstrip(".") + f" (**{theirs / ours:.1f}**)"


def main() -> None:
    parser = common_parser(__doc__)
    parser.add_argument("--openssl", default="openssl", help="the peer, if not the one on the PATH")
    options = parser.parse_args()
    openssl = os.path.abspath(shutil.which(options.openssl) or options.openssl)
    with scratch_home(options, []):
        print(f"Kernel {kernels()[0]} beside {output_of(shlex.join([openssl, 'version']))}")
        print("\nMean milliseconds, Coprime / OpenSSL (their time over ours)\n", flush=True)
        sizes = [bits for bits in SIZES if options.only in str(bits)]
        columns = [compare(openssl, bits, round(90 * options.scale)) for bits in sizes]

    print("| Bits | " + " | ".join(map(str, sizes)) + " |\n| --- |" + " ---: |" * len(sizes))
    for row in columns[0] if columns else ():
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")


if __name__ == "__main__":
    main()
