"""Reads a mail with Python's email package, and fails on any defect.

It prints the headers as JSON, and saves the text and the attachments in the folder that is named second.
"""

import email.policy
import json
import sys
from email.message import EmailMessage
from pathlib import Path

raw = Path(sys.argv[1]).read_bytes()
folder = Path(sys.argv[2])
folder.mkdir()
assert raw.isascii() and raw.count(b"\n") == raw.count(b"\r\n") == raw.count(b"\r")
assert max(map(len, raw.splitlines())) <= 998

mail = email.message_from_bytes(raw, EmailMessage, policy=email.policy.strict)
for part in mail.walk():
    if not part.is_multipart():
        content = part.get_payload(decode=True)
        assert isinstance(content, bytes)
        (folder / (part.get_filename() or "text")).write_bytes(content)
    assert not part.defects, part.defects
    for name, value in part.items():
        assert not value.defects, (name, value.defects)

boxes = {name: mail[name].addresses if name in mail else [] for name in ("from", "to")}
summary = {name: [f"{box.display_name}|{box.addr_spec}" for box in found] for name, found in boxes.items()}
print(json.dumps({**summary, "headers": list(mail.keys()), "subject": str(mail["subject"])}))
