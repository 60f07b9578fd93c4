#!/usr/bin/env python3
"""Times the console with 10,000 contacts, and the shared-factor check beside a plain GMP batch gcd."""

import statistics

from harness import common_parser, output_of, print_heading, run, scratch_home, show


def report(work: str, command: str, runs: int = 5) -> None:
    seconds = statistics.median(run(f"coprime-cli {command} --quiet >/dev/null") for _ in range(runs))
    print(f"| {work} | {show(seconds)} | |", flush=True)


def report_daily_work(contacts: str) -> None:
    report(f"List {contacts}", "keys")
    report("Encrypt to one of them", "encrypt -r member7@example.org -o - letter")


def main() -> None:
    options = common_parser(__doc__).parse_args()
    count = round(10_000 * options.scale)
    maker = options.programs.resolve().parent / "tests" / "bin" / "many-keys"
    with scratch_home(options, []):
        ours, on_one_core, plain = map(float, output_of(f"'{maker}' {count}").split())
        run("coprime-cli keygen --quiet --name Bench --email bench@example.org --no-passphrase; echo Hello >letter")
        print_heading()
        for work, seconds in ((f"Shared factors of {count:,} keys", ours), ("The same on one core", on_one_core)):
            print(f"| {work} | {show(seconds)} | plain GMP {show(plain)} (**{plain / seconds:.2f}**) |")
        report(f"Import {count:,} certificates", "import team.pem", runs=1)
        report_daily_work(f"{count:,} unconfirmed contacts")
        report("The whole health report", "check", runs=1)
        run("coprime-cli import --quiet authority.pem")
        report("Trust their authority", "trust Office", runs=1)
        report_daily_work(f"{count:,} certified contacts")


if __name__ == "__main__":
    main()
