"""These are the server's limits. docs/sharing.md lists them, so keep that page in step."""

MOST_APPS = 64  # This many apps and commands may run at once. An app takes about 50 MiB.
PLACES_KEPT = 8  # This many of the MOST_APPS places are reserved for members who are not guests.
MOST_CONNECTIONS_EACH = 8  # One member may have this many connections.
MOST_SESSIONS = 4  # One connection may have this many sessions.
MOST_LOGGING_IN, MOST_LOGGING_IN_FROM_ONE = 100, 32  # These limit pending log-ins, in all and per address.
LOGIN_SECONDS = 60  # This leaves time to compare a fingerprint and type a passphrase.
MOST_KEYS_TRIED = 10  # A client may try this many keys in one log-in.
# An IP address may not try invitation codes after this many failed log-ins within this many seconds.
MOST_FAILURES, FAILURE_SECONDS = 20, 60
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 15, 3
EXITING_SECONDS = 3  # A session's process gets this long to exit before it is sent the next signal.
CLOSING_SECONDS = 4  # A refused client's connection is closed after this delay.
# A session on a terminal is closed this long after its input ends, as under `ssh -tt`.
SECONDS_AFTER_LAST_KEY = 10
