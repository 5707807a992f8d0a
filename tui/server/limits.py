"""docs/sharing.md states these."""

MOST_APPS = 64  # apps and commands at once; an app takes about 50 MiB
MOST_CONNECTIONS_EACH = 8  # of one member
MOST_SESSIONS = 4  # on one connection
MOST_LOGGING_IN, MOST_LOGGING_IN_FROM_ONE = 100, 32
LOGIN_SECONDS = 60  # time to compare a fingerprint and type a passphrase
MOST_KEYS_TRIED = 10  # in one log-in
MOST_FAILURES, FAILURE_SECONDS = 20, 60  # failed log-ins from one address
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 15, 3
CLOSING_SECONDS = 4  # from being shown out to the connection closing
