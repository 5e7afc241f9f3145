// Released: the SQL in this file must never change.

import type { Database } from 'better-sqlite3'

export const SLOTS_TABLE = `
  CREATE TABLE IF NOT EXISTS slots (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    expires_at INTEGER
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS slots_by_expiry ON slots (expires_at) WHERE expires_at IS NOT NULL;`

const INITIAL_SCHEMA = `
  CREATE TABLE links (
    key TEXT NOT NULL UNIQUE,
    id TEXT NOT NULL,
    version INTEGER NOT NULL,
    owner TEXT NOT NULL,
    url TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER,
    ignores_case INTEGER NOT NULL,
    deleted INTEGER NOT NULL,
    settings TEXT,
    fingerprint INTEGER NOT NULL,
    search TEXT NOT NULL
  ) STRICT;
  CREATE INDEX links_by_age ON links (created_at, id) WHERE NOT deleted;
  CREATE INDEX links_by_owner ON links (owner, created_at, id) WHERE NOT deleted;
  CREATE INDEX links_by_fingerprint ON links (fingerprint, created_at) WHERE NOT deleted;
  CREATE INDEX links_by_expiry ON links (expires_at, id) WHERE expires_at IS NOT NULL;
  CREATE TABLE link_uses (key TEXT PRIMARY KEY, used INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE link_tags (
    tag TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    id TEXT NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (tag, created_at, id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE changes (
    sequence INTEGER PRIMARY KEY,
    stamp TEXT NOT NULL DEFAULT (hex(randomblob(8))),
    key TEXT NOT NULL
  ) STRICT;
  INSERT INTO changes (key) VALUES ('');

  CREATE TABLE click_totals (
    key TEXT PRIMARY KEY,
    clicks INTEGER NOT NULL,
    bot_clicks INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE click_writers (
    writer TEXT PRIMARY KEY,
    sequence INTEGER NOT NULL,
    written_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX click_writers_by_age ON click_writers (written_at);
  CREATE TABLE click_inbox (id INTEGER PRIMARY KEY, events TEXT NOT NULL) STRICT;
  CREATE TABLE click_fold (round INTEGER NOT NULL, through INTEGER, taken_at INTEGER) STRICT;
  INSERT INTO click_fold (round) VALUES (0);
  CREATE TABLE click_days (
    month INTEGER NOT NULL,
    key TEXT NOT NULL,
    day INTEGER NOT NULL,
    round INTEGER NOT NULL,
    counts TEXT NOT NULL,
    PRIMARY KEY (month, key, day)
  ) STRICT;

  CREATE TABLE api_keys (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    name TEXT,
    scopes TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    revoked INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE preferences (
    recipient TEXT PRIMARY KEY,
    preferences TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE deliveries (
    id TEXT NOT NULL UNIQUE,
    recipient TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    details TEXT NOT NULL
  ) STRICT;
  CREATE INDEX deliveries_by_age ON deliveries (created_at, id);
  CREATE INDEX deliveries_by_recipient ON deliveries (recipient, created_at, id);
  CREATE INDEX failures_by_age ON deliveries (created_at, id) WHERE status = 'failed';
  CREATE INDEX failures_by_recipient ON deliveries (recipient, created_at, id) WHERE status = 'failed';
  -- A time with jitter in it may have a fraction.
  CREATE TABLE jobs (
    lane TEXT NOT NULL,
    id TEXT NOT NULL,
    run_at REAL NOT NULL,
    token TEXT,
    PRIMARY KEY (lane, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX jobs_by_time ON jobs (lane, run_at);
  -- Never reusing a number keeps a slow reader from removing a newer event than the one it read.
  CREATE TABLE outbox (sequence INTEGER PRIMARY KEY AUTOINCREMENT, event TEXT NOT NULL) STRICT;

  CREATE TABLE counters (name TEXT PRIMARY KEY, next INTEGER NOT NULL) STRICT;
  CREATE TABLE code_pool (name TEXT NOT NULL, code TEXT NOT NULL, UNIQUE (name, code)) STRICT;
  ${SLOTS_TABLE}
  `

export function createInitialSchema(db: Database): void {
  db.exec(INITIAL_SCHEMA)
}
