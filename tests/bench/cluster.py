#!/usr/bin/env python3
"""Times coprime-cluster on one rank and on two, and what handing out work costs. Prints Markdown tables."""

import csv
import os
import random
import shutil
from collections.abc import Iterable
from pathlib import Path

from harness import common_parser, run, scratch_home, show

MPIRUN = "mpirun --stdin none --mca plm isolated --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo"


def write_table(name: str, headings: str, rows: Iterable[str]) -> None:
    Path(name).write_text("\n".join([headings, *rows, ""]))


def cluster(ranks: int, words: str) -> float:
    """With one thread a rank. The time is the whole command's, with mpirun's start."""
    return run(f"{MPIRUN} -n {ranks} coprime-cluster {words} --threads 1 --quiet --force".split())


def scaling_row(work: str, words: str) -> float:
    """Returns the seconds on one rank."""
    seconds: list[float] = []
    for ranks in (1, 2):
        shutil.rmtree("keys", ignore_errors=True)
        seconds.append(cluster(ranks, words))
    print(f"| {work} | {show(seconds[0])} | {show(seconds[1])} | {seconds[0] / seconds[1]:.2f} |", flush=True)
    return seconds[0]


def modexp(rows: Iterable[str]) -> float:
    write_table("batch.csv", "base,exponent,modulus", rows)
    return cluster(2, "modexp -o out batch.csv")


def portion_cost(count: int, start: float) -> float:
    """Rows are weighed by their length, so each of these is a portion with no work in it.

    Rank 0 answers rank 1 one portion at a time, so the time over their number bounds what one costs it.
    """
    seconds = modexp([f"2,0x{1:0256x},0x{7:04096x}"] * count)
    with open("out.report.csv", encoding="utf-8-sig") as report:
        portions: int = sum(row["rank"] == "1" for row in csv.DictReader(report))
    return (seconds - start) / max(portions, 1)


def cost_row(work: str, cost: float, per: str, work_seconds: float) -> None:
    print(f"| {work} | {cost * 1000:.3f} ms {per} | {show(work_seconds)} | {work_seconds / cost:,.0f} |", flush=True)


def main() -> None:
    options = common_parser(__doc__).parse_args()
    keys, powers, empty = (max(2, round(count * options.scale)) for count in (40, 8000, 5000))
    os.environ.update(OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1")
    with scratch_home(options, ["mpirun"]):
        write_table("people.csv", "name,email", (f"Member {n},member{n}@example.org" for n in range(keys)))
        numbers = (",".join(str(random.getrandbits(2048) | 1) for _ in range(3)) for _ in range(powers))
        write_table("powers.csv", "base,exponent,modulus", numbers)
        keygen = "keygen --bits 2048 -o keys people.csv"

        print("\n| Work | One rank | Two ranks | Speed-up |\n| --- | ---: | ---: | ---: |")
        power = scaling_row(f"`modexp`, {powers:,} powers of 2048 bits", "modexp -o out powers.csv") / powers
        key = scaling_row(f"`keygen`, {keys} keys of 2048 bits", keygen) / keys

        start = min(modexp(["2,1,7"]) for _ in range(3))
        print(f"\nStarting and ending two ranks takes {show(start)}.")
        print("\n| On rank 0 alone | At most | The work on one rank | Cores that it could serve |")
        print("| --- | ---: | ---: | ---: |")
        cost_row("Handing out a portion, such as one key", portion_cost(empty, start), "a portion", key)
        # The same numbers with nothing to work out but the conversions.
        lines = Path("powers.csv").read_text().splitlines()[1:]
        idle = [f"{base},{0:0617},{modulus}" for base, _, modulus in (line.split(",") for line in lines)]
        cost_row("Reading, handing out and saving a power", (modexp(idle) - start) / powers, "a row", power)
        run("coprime-cli ca init --quiet --name Office --no-passphrase")
        cost_row(
            "Certifying and saving a key",
            run(f"coprime-cluster {keygen} --certify -q --threads 1") / keys,
            "a key",
            key,
        )


if __name__ == "__main__":
    main()
