#!/usr/bin/env python3
"""Times the window's start beside Kleopatra's, each with two keys, and prints a Markdown table.

It needs Xvfb, xdotool and dbus-daemon, and makes a display of its own.
"""

import os
import signal
import statistics
import subprocess
import time
from pathlib import Path

from harness import common_parser, output_of, print_heading, scratch_home, show

RUNS = 5


def start(program: str) -> tuple[float, float]:
    """The seconds until its window shows, and the MiB that it holds once it has settled."""
    began = time.perf_counter()
    process = subprocess.Popen([program], stderr=subprocess.DEVNULL, start_new_session=True)
    search = ["xdotool", "search", "--onlyvisible", "--class", program]
    while subprocess.run(search, check=False, capture_output=True).returncode != 0:
        if process.poll() is not None or time.perf_counter() - began > 15:
            process.kill()
            raise SystemExit(f"{program} showed no window.")
    seconds = time.perf_counter() - began
    time.sleep(1.5)
    status = Path(f"/proc/{process.pid}/status").read_text()
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    time.sleep(0.2)
    return seconds, int(status.split("VmRSS:")[1].split()[0]) / 1024


def serve(command: list[str]) -> tuple[subprocess.Popen[str], str]:
    """Starts a server that prints its address."""
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    return server, server.stdout.readline().strip()


def main() -> None:
    options = common_parser(__doc__).parse_args()
    with scratch_home(options, ["gpg"]) as home:
        output_of("""
            for name in one two; do
                coprime-cli keygen --home $name --name $name --email $name@example.org --no-passphrase
                gpg --batch --passphrase '' --quick-generate-key $name@example.org
            done
            mkdir -p .config; printf "[Self-Test]\\nrun-at-startup=false\\n" >.config/kleopatrarc
            cp one/.rsa* .; coprime-cli import two/.rsapublic""")
        screen, number = serve(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
        os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb", XDG_RUNTIME_DIR=home)
        bus, os.environ["DBUS_SESSION_BUS_ADDRESS"] = serve(["dbus-daemon", "--session", "--print-address"])
        try:
            print(output_of("kleopatra --version"))
            runs = [(*start("coprime"), *start("kleopatra")) for _ in range(RUNS)]
        finally:
            screen.terminate()
            bus.terminate()
        ours, our_memory, theirs, their_memory = (statistics.median(column) for column in zip(*runs))
        print_heading()
        print(f"| Start, until the window shows | {show(ours)} | Kleopatra {show(theirs)} (**{theirs / ours:.2f}**) |")
        ratio = their_memory / our_memory
        print(f"| Memory when idle | {our_memory:.0f} MiB | Kleopatra {their_memory:.0f} MiB (**{ratio:.2f}**) |")


if __name__ == "__main__":
    main()
