// Released: the SQL that this file produces must never change.

type PartitionedTable = 'links' | 'click_totals'

function buildHashPartitions(
  schema: string,
  table: PartitionedTable,
  count: number,
  storage = '',
): string {
  const statements = Array.from(
    { length: count },
    (_, i) => `CREATE TABLE ${schema}.${table}_${i} PARTITION OF ${schema}.${table}
      FOR VALUES WITH (MODULUS ${count}, REMAINDER ${i}) ${storage};`,
  )
  return statements.join('\n')
}

/**
 * `find_links(keys)` and its like probe one partition for each key, where `key = ANY (keys)` would
 * look for every key in every partition that holds one of them.
 *
 * Planning for all partitions costs more than the lookup, and a function keeps its plan even behind
 * PgBouncer. That plan may be made while the table is tiny, so it is not allowed to scan. The LIMIT
 * keeps the planner from turning the probes into a join.
 */
function buildLookupFunction(schema: string, table: PartitionedTable): string {
  return `
  CREATE FUNCTION ${schema}.find_${table}(keys text[]) RETURNS SETOF ${schema}.${table}
  LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan SET enable_seqscan = off AS $$
  BEGIN
    RETURN QUERY SELECT stored.* FROM unnest(keys) AS wanted,
      LATERAL (SELECT * FROM ${schema}.${table} WHERE key = wanted LIMIT 1) AS stored;
  END $$;`
}

/** Compare-and-set on a table of slots. Rows are locked in the order of their names. */
function buildSwapFunction(schema: string, table: string): string {
  return `
  CREATE FUNCTION ${schema}.swap_${table}(
    names text[], expected text[], next_values text[], expiries bigint[], now bigint
  ) RETURNS TABLE (slot text, swapped boolean, held text) LANGUAGE plpgsql AS $$
  DECLARE
    given record;
  BEGIN
    FOR given IN
      SELECT * FROM unnest(names, expected, next_values, expiries) AS g(name, expected, value, expires_at)
      ORDER BY g.name COLLATE "C"
    LOOP
      slot := given.name;
      swapped := false;
      IF given.expected IS NULL THEN
        INSERT INTO ${schema}.${table} VALUES (slot, given.value, given.expires_at) ON CONFLICT DO NOTHING;
        swapped := FOUND;
      END IF;
      IF NOT swapped THEN
        SELECT CASE WHEN expires_at IS NULL OR expires_at > now THEN value END INTO held
        FROM ${schema}.${table} WHERE name = slot FOR UPDATE;
        swapped := FOUND AND held IS NOT DISTINCT FROM given.expected;
        IF swapped THEN
          UPDATE ${schema}.${table} SET value = given.value, expires_at = given.expires_at WHERE name = slot;
        END IF;
      END IF;
      IF swapped THEN held := given.value; END IF;
      RETURN NEXT;
    END LOOP;
  END $$;`
}

const SLOT_COLUMNS = '(name text COLLATE "C" PRIMARY KEY, value text NOT NULL, expires_at bigint)'
const DURABLE_TABLES = [
  'links',
  'link_uses',
  'click_totals',
  'api_keys',
  'slots',
  'counters',
  'preferences',
  'deliveries',
  'jobs',
  'outbox',
]

function buildNotifierTables(schema: string): string {
  return `
  CREATE TABLE ${schema}.preferences (recipient text COLLATE "C" PRIMARY KEY, preferences text NOT NULL);
  CREATE TABLE ${schema}.deliveries (
    id text COLLATE "C" PRIMARY KEY,
    recipient text COLLATE "C" NOT NULL,
    created_at bigint NOT NULL,
    status text NOT NULL,
    details text NOT NULL
  );
  CREATE INDEX deliveries_by_age ON ${schema}.deliveries (created_at, id);
  CREATE INDEX deliveries_by_recipient ON ${schema}.deliveries (recipient, created_at, id);
  CREATE INDEX failures_by_age ON ${schema}.deliveries (created_at, id) WHERE status = 'failed';
  CREATE INDEX failures_by_recipient ON ${schema}.deliveries (recipient, created_at, id) WHERE status = 'failed';
  -- A time with jitter in it may have a fraction.
  CREATE TABLE ${schema}.jobs (
    name text COLLATE "C" PRIMARY KEY,
    lane text COLLATE "C" NOT NULL,
    run_at double precision NOT NULL,
    token text
  );
  CREATE INDEX jobs_by_time ON ${schema}.jobs (lane, run_at);
  CREATE TABLE ${schema}.outbox (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, event text NOT NULL);`
}

export function buildInitialSchema(schema: string, partitions: number): string {
  const durable = DURABLE_TABLES.map(
    (table) => `CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON ${schema}.${table}
      EXECUTE FUNCTION ${schema}.commit_durably();`,
  )
  return `
  CREATE TABLE ${schema}.links (
    key text COLLATE "C" PRIMARY KEY,
    id text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    owner text COLLATE "C" NOT NULL,
    url text COLLATE "C" NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text COLLATE "C" NOT NULL
  ) PARTITION BY HASH (key);
  ${buildHashPartitions(schema, 'links', partitions)}
  ${buildLookupFunction(schema, 'links')}
  CREATE INDEX links_by_age ON ${schema}.links (created_at, id) WHERE NOT deleted;
  CREATE INDEX links_by_owner ON ${schema}.links (owner, created_at, id) WHERE NOT deleted;
  CREATE INDEX links_by_fingerprint ON ${schema}.links (fingerprint, created_at) WHERE NOT deleted;
  CREATE INDEX links_by_expiry ON ${schema}.links (expires_at, id) WHERE expires_at IS NOT NULL;

  CREATE TABLE ${schema}.link_uses (
    key text COLLATE "C" PRIMARY KEY,
    used bigint NOT NULL,
    used_before bigint NOT NULL,
    at_most bigint NOT NULL
  );

  CREATE TABLE ${schema}.link_tags (
    tag text COLLATE "C",
    created_at bigint,
    id text COLLATE "C",
    key text COLLATE "C" NOT NULL,
    PRIMARY KEY (tag, created_at, id)
  );
  CREATE FUNCTION ${schema}.index_tags() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    DELETE FROM ${schema}.link_tags WHERE created_at = OLD.created_at AND id = OLD.id
      AND tag = ANY (ARRAY(SELECT jsonb_array_elements_text(OLD.settings->'tags')));
    INSERT INTO ${schema}.link_tags
      SELECT jsonb_array_elements_text(NEW.settings->'tags'), NEW.created_at, NEW.id, NEW.key
      ON CONFLICT DO NOTHING;
    RETURN NULL;
  END $$;
  CREATE TRIGGER index_new_tags AFTER INSERT ON ${schema}.links FOR EACH ROW
    WHEN (NEW.settings ? 'tags') EXECUTE FUNCTION ${schema}.index_tags();
  CREATE TRIGGER index_changed_tags AFTER UPDATE ON ${schema}.links FOR EACH ROW
    WHEN (OLD.settings->'tags' IS DISTINCT FROM NEW.settings->'tags') EXECUTE FUNCTION ${schema}.index_tags();

  CREATE TABLE ${schema}.changes (
    sequence bigint PRIMARY KEY,
    stamp text NOT NULL DEFAULT left(md5(random()::text || clock_timestamp()::text), 16),
    key text NOT NULL
  );
  INSERT INTO ${schema}.changes (sequence, key) VALUES (1, '');
  CREATE TABLE ${schema}.change_counter (sequence bigint NOT NULL);
  INSERT INTO ${schema}.change_counter VALUES (1);

  CREATE TABLE ${schema}.click_totals (
    key text COLLATE "C" PRIMARY KEY,
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
  ) PARTITION BY HASH (key);
  ${buildHashPartitions(schema, 'click_totals', partitions, 'WITH (fillfactor = 70)')}
  ${buildLookupFunction(schema, 'click_totals')}
  CREATE TABLE ${schema}.click_writers (
    writer text COLLATE "C" PRIMARY KEY,
    sequence bigint NOT NULL,
    written_at timestamptz NOT NULL DEFAULT now()
  );
  CREATE INDEX click_writers_by_age ON ${schema}.click_writers (written_at);
  CREATE TABLE ${schema}.click_inbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    round bigint,
    events text NOT NULL
  );
  -- It is read once and then deleted, so compressing it would be wasted.
  ALTER TABLE ${schema}.click_inbox ALTER events SET STORAGE EXTERNAL;
  CREATE TABLE ${schema}.click_fold (round bigint NOT NULL, taken_at bigint);
  INSERT INTO ${schema}.click_fold VALUES (0);
  CREATE TABLE ${schema}.click_days (
    key text COLLATE "C",
    day integer,
    round bigint NOT NULL,
    counts text NOT NULL,
    PRIMARY KEY (key, day)
  ) PARTITION BY RANGE (day);
  CREATE TABLE ${schema}.click_days_default PARTITION OF ${schema}.click_days DEFAULT;

  CREATE TABLE ${schema}.api_keys (
    id text PRIMARY KEY,
    hash text NOT NULL UNIQUE,
    owner text NOT NULL,
    name text,
    scopes text NOT NULL,
    created_at bigint NOT NULL,
    revoked boolean NOT NULL
  );

  ${buildNotifierTables(schema)}

  CREATE TABLE ${schema}.counters (name text PRIMARY KEY, next bigint NOT NULL);
  CREATE TABLE ${schema}.code_pool (name text, code text COLLATE "C", PRIMARY KEY (name, code));

  CREATE TABLE ${schema}.slots ${SLOT_COLUMNS};
  CREATE INDEX slots_by_expiry ON ${schema}.slots (expires_at) WHERE expires_at IS NOT NULL;
  ${buildSwapFunction(schema, 'slots')}

  -- With no index on the expiry, a busy key's row is updated in place.
  CREATE UNLOGGED TABLE ${schema}.limits ${SLOT_COLUMNS} WITH (fillfactor = 50);
  ${buildSwapFunction(schema, 'limits')}

  CREATE UNLOGGED TABLE ${schema}.cache ${SLOT_COLUMNS};
  CREATE INDEX cache_by_expiry ON ${schema}.cache (expires_at);

  -- With synchronous_commit off, Postgres acknowledges writes that a crash then loses (G2).
  CREATE FUNCTION ${schema}.commit_durably() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
      PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    RETURN NULL;
  END $$;
  ${durable.join('\n')}`
}
