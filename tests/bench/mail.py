#!/usr/bin/env python3
"""Times composing and opening mail beside openssl cms, and prints a Markdown table."""

import random
from collections.abc import Iterator
from pathlib import Path

from harness import US, Row, common_parser, measure, output_of, print_heading, run, scratch_home

MB = 1_000_000
COMPOSE = "coprime-cli mail --quiet --to bench@example.org"
OPEN = "coprime-cli decrypt --quiet -o out"
# OpenSSL's quickest way: the file goes in as binary, with no MIME part around it.
ENCRYPT = "openssl cms -encrypt -binary -stream -aes256 -recip cert"
SIGN = "openssl cms -sign -binary -stream -signer cert -inkey key"
DECRYPT = "openssl cms -decrypt -binary -recip cert -inkey key"
VERIFY = "openssl cms -verify -binary -CAfile cert -no-CApath -no-CAstore"
# What a mail program needs instead.
AS_PART = (
    r"{ printf 'Content-Type: application/octet-stream; name=file\nContent-Transfer-Encoding: base64\n\n';"
    " base64 file; }"
)


def make_mails(size: int) -> None:
    Path("file").write_bytes(random.randbytes(size))
    run(f"{COMPOSE} --force --save age.eml file; {COMPOSE} --force --smime --save smime.eml file")


def rows(name: str, runs: int) -> Iterator[Row]:
    run(f"{ENCRYPT} -in file -out plain.eml; {AS_PART} | {SIGN} | {ENCRYPT} -out signed.eml")
    only_encrypt = f"{ENCRYPT} -in file -out out/m.eml"
    yield Row(
        f"Compose {name}, attachment", {US: f"{COMPOSE} --save out/m.eml file", "openssl cms": only_encrypt}, runs
    )
    yield Row(
        f"Compose {name}, S/MIME",
        {
            US: f"{COMPOSE} --smime --save out/m.eml file",
            "openssl cms": f"{AS_PART} | {SIGN} | {ENCRYPT} -out out/m.eml",
            "unsigned, no MIME": only_encrypt,
        },
        runs,
    )
    only_decrypt = f"{DECRYPT} -in plain.eml -out out/file"
    yield Row(f"Open {name}, attachment", {US: f"{OPEN} age.eml", "openssl cms": only_decrypt}, runs)
    yield Row(
        f"Open {name}, S/MIME",
        {
            US: f"{OPEN} smime.eml",
            "openssl cms": f"{DECRYPT} -in signed.eml | {VERIFY} 2>out/log | tail -n +4 | base64 -d >out/file",
            "unsigned, no MIME": only_decrypt,
        },
        runs,
    )
    run(f"rm -r out; {OPEN} smime.eml; cmp file out/file")


def print_growth(megabytes: int) -> None:
    make_mails(megabytes * MB)
    cells = []
    for command in (
        f"{COMPOSE} --save out/m file",
        f"{COMPOSE} --smime --save out/m file",
        f"{OPEN} age.eml",
        f"{OPEN} smime.eml",
    ):
        run("rm -rf out; mkdir out")
        seconds = run(f"env time -f %M -o peak.kib {command}")
        cells.append(f"{seconds:.2f} s, {int(Path('peak.kib').read_text()) / 1024:.0f} MiB")
    print(f"| {megabytes} MB | {' | '.join(cells)} |", flush=True)


def main() -> None:
    options = common_parser(__doc__).parse_args()
    with scratch_home(options, ["openssl"]):
        output_of("""coprime-cli keygen --name Bench --email bench@example.org --no-passphrase
            coprime-cli export --format cert -o cert; openssl pkey -in .rsaprivate -out key""")
        print_heading()
        for size, name, runs in (
            (round(25 * options.scale) * MB, f"{round(25 * options.scale)} MB", 5),
            (10_000, "10 kB", 11),
        ):
            make_mails(size)
            for row in rows(name, runs):
                if options.only in row.work:
                    measure(row)
        if options.only in "growth":
            print("\n| File | Compose attachment | Compose S/MIME | Open attachment | Open S/MIME |")
            print("| --- | --- | --- | --- | --- |")
            for megabytes in (35, 70, 140):
                print_growth(round(megabytes * options.scale))


if __name__ == "__main__":
    main()
