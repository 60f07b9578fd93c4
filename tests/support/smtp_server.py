"""SMTP servers on loopback for the tests. It prints their ports as JSON, and ends with its standard input.

The folder that it is given receives server.crt, and N.eml and N.envelope for each accepted mail.
The login is ada with the password sesame. Some user names and recipients make a server misbehave.
"""

import asyncio
import json
import logging
import ssl
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session

FOLDER = Path(sys.argv[1])
REFUSED_LOGINS = {
    b"gmail": "534 5.7.9 Application-specific password required",
    b"outlook": "535 5.7.139 Authentication unsuccessful, basic authentication is disabled",
}


def tls_context(name: str, host: str) -> ssl.SSLContext:
    certificate, key = FOLDER / f"{name}.crt", FOLDER / f"{name}.key"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    words = [*command.split(), f"subjectAltName={host}", "-out", str(certificate), "-keyout", str(key)]
    subprocess.run(words, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


def authenticate(
    _server: SMTP, _session: Session, _envelope: Envelope, _method: str, data: LoginPassword
) -> AuthResult:
    (FOLDER / "login-tried").touch()
    is_right = (data.login, data.password) == (b"ada", b"sesame")
    return AuthResult(success=is_right, handled=False, message=REFUSED_LOGINS.get(data.login))


class Handler:
    async def handle_RCPT(
        self, server: SMTP, _session: Session, envelope: Envelope, address: str, _options: list[str]
    ) -> str:
        name = address.partition("@")[0]
        if name == "rejected":
            return "550 5.1.1 No such user"
        if name == "later":
            return "451 4.7.1 Greylisted"
        if name == "drop" and server.transport:
            server.transport.close()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, _session: Session, envelope: Envelope) -> str:
        names = {address.partition("@")[0] for address in envelope.rcpt_tos}
        if "drop-late" in names and server.transport:
            server.transport.close()
        if names & {"mute-late", "drop-late"}:
            await asyncio.sleep(3600)
        if "spam" in names:
            return "554 5.7.1 Looks like spam"
        number = len(list(FOLDER.glob("*.eml"))) + 1
        (FOLDER / f"{number}.envelope").write_text(" ".join([str(envelope.mail_from), *envelope.rcpt_tos]))
        (FOLDER / f"{number}.eml").write_bytes(envelope.original_content or b"")
        return "250 OK"


def session(
    starttls: ssl.SSLContext | None = None, size: int = 100 << 20, *, is_open: bool = False
) -> Callable[[], SMTP]:
    return lambda: SMTP(
        Handler(),
        hostname="localhost",
        tls_context=starttls,
        require_starttls=starttls is not None,
        authenticator=authenticate,
        auth_required=not is_open,
        auth_require_tls=False,
        data_size_limit=size,
    )


async def main() -> None:
    ours = tls_context("server", "DNS:localhost,IP:127.0.0.1")
    other = tls_context("misnamed", "DNS:other.invalid")
    kinds: dict[str, tuple[Callable[[], asyncio.BaseProtocol], ssl.SSLContext | None]] = {
        "starttls": (session(ours), None),
        "tls": (session(), ours),
        "plain": (session(is_open=True), None),
        "misnamed": (session(other), None),
        "small": (session(ours, size=100_000), None),
        "silent": (asyncio.Protocol, None),
    }
    loop = asyncio.get_running_loop()
    servers = {
        name: await loop.create_server(factory, "127.0.0.1", 0, ssl=tls) for name, (factory, tls) in kinds.items()
    }
    print(json.dumps({name: server.sockets[0].getsockname()[1] for name, server in servers.items()}), flush=True)
    await loop.run_in_executor(None, sys.stdin.read)


if __name__ == "__main__":
    logging.disable()
    asyncio.run(main())
