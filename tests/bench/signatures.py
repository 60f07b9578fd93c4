#!/usr/bin/env python3
"""Times signing and checking beside openssl and gpgsm, and prints a Markdown table."""

from collections.abc import Iterator

from harness import (
    US,
    Row,
    common_parser,
    make_file,
    make_small_files,
    measure,
    measure_peak_memory,
    output_of,
    print_heading,
    run,
    scratch_home,
)

OPENSSL_SIGN = "openssl cms -sign -binary -outform der -signer cert -inkey key -keyopt rsa_padding_mode:pss"
OPENSSL_CHECK = "openssl cms -verify -binary -inform der -CAfile cert -no-CApath -no-CAstore -out /dev/null"
GPGSM = "gpgsm --batch --quiet --disable-crl-checks --no-secmem-warning"


def share_key(bits: int) -> None:
    """All programs use the same key, with no passphrase."""
    output_of(f"""
        coprime-cli keygen --name Bench --email bench@example.org --bits {bits} --no-passphrase
        coprime-cli export --format cert -o cert; openssl pkey -in .rsaprivate -out key
        mkdir -m 700 .gnupg; print=$(openssl x509 -in cert -noout -fingerprint -sha1)
        echo "${{print#*=}} S relax" >.gnupg/trustlist.txt
        openssl pkcs12 -export -in cert -inkey key -passout pass: -keypbe PBE-SHA1-3DES -certpbe NONE -macalg sha1 -out p12
        {GPGSM} --pinentry-mode loopback --passphrase-fd 3 --import p12 3<<<''""")


def large_rows(mebibytes: int) -> Iterator[Row]:
    make_file("big", mebibytes)
    run("coprime-cli sign --quiet big")
    digest = "openssl dgst -sha256 -out out/x big"
    yield Row(f"Sign {mebibytes} MiB", {US: "coprime-cli sign --quiet -o out/x big", "openssl dgst": digest})
    yield Row(f"Check {mebibytes} MiB", {US: "coprime-cli verify --quiet big", "openssl dgst": digest})


def small_rows(count: int) -> Iterator[Row]:
    make_small_files("apart", count, per_folder=count)
    run("mv apart/0 a; coprime-cli sign --quiet a/*")
    for work, files, runs in (("one small file", "a/file-0", 41), (f"{count:,} small files", "a/*[0-9]", 1)):
        each = f"for f in {files}; do"
        target = "out/x" if runs > 1 else "out"
        yield Row(
            f"Sign {work}",
            {
                US: f"coprime-cli sign --quiet -o {target} {files}",
                "openssl cms": f"{each} {OPENSSL_SIGN} -in $f -out out/${{f#a/}}; done",
                "gpgsm": f"{each} {GPGSM} -o out/${{f#a/}} --detach-sign $f; done 2>out/log",
            },
            runs,
        )
        yield Row(
            f"Check {work}",
            {
                US: f"coprime-cli verify --quiet {files}",
                "openssl cms": f"{each} {OPENSSL_CHECK} -in $f.p7s -content $f; done 2>out/log",
                "gpgsm": f"{each} {GPGSM} --verify $f.p7s $f; done 2>out/log",
            },
            runs,
        )


def folder_rows(count: int) -> Iterator[Row]:
    make_small_files("tree", count, per_folder=200)
    run("coprime-cli sign --quiet tree")
    listing = "find tree -name 'file-*' -exec sha256sum {} + >out/x"
    yield Row(f"Sign a folder of {count:,} files", {US: "coprime-cli sign -qf tree", "sha256sum": listing})
    checking = "cd tree; sha256sum --quiet -c SHA256SUMS"
    yield Row(f"Check a folder of {count:,} files", {US: "coprime-cli verify -q tree", "sha256sum": checking})


def main() -> None:
    parser = common_parser(__doc__)
    parser.add_argument("--bits", type=int, default=4096, help="the size of the RSA key")
    options = parser.parse_args()
    with scratch_home(options, ["openssl", "gpgsm"]):
        share_key(options.bits)
        print_heading()
        for rows, size in ((large_rows, 1024), (small_rows, 1000), (folder_rows, 20_000)):
            for row in rows(round(size * options.scale)):
                if options.only in row.work:
                    measure(row)
        measure_peak_memory("sign the large file", "coprime-cli sign --force big")
        measure_peak_memory("check it", "coprime-cli verify big")


if __name__ == "__main__":
    main()
