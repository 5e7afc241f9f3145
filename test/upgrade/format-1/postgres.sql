SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA surehop_fixture;
CREATE FUNCTION surehop_fixture.commit_durably() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
      PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    RETURN NULL;
  END $$;
SET default_tablespace = '';
CREATE TABLE surehop_fixture.click_totals (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
PARTITION BY HASH (key);
CREATE FUNCTION surehop_fixture.find_click_totals(keys text[]) RETURNS SETOF surehop_fixture.click_totals
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
  BEGIN
    RETURN QUERY SELECT stored.* FROM unnest(keys) AS wanted,
      LATERAL (SELECT * FROM "surehop_fixture".click_totals WHERE key = wanted LIMIT 1) AS stored;
  END $$;
CREATE TABLE surehop_fixture.links (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
)
PARTITION BY HASH (key);
CREATE FUNCTION surehop_fixture.find_links(keys text[]) RETURNS SETOF surehop_fixture.links
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
  BEGIN
    RETURN QUERY SELECT stored.* FROM unnest(keys) AS wanted,
      LATERAL (SELECT * FROM "surehop_fixture".links WHERE key = wanted LIMIT 1) AS stored;
  END $$;
CREATE FUNCTION surehop_fixture.index_tags() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    DELETE FROM "surehop_fixture".link_tags WHERE created_at = OLD.created_at AND id = OLD.id
      AND tag = ANY (ARRAY(SELECT jsonb_array_elements_text(OLD.settings->'tags')));
    INSERT INTO "surehop_fixture".link_tags
      SELECT jsonb_array_elements_text(NEW.settings->'tags'), NEW.created_at, NEW.id, NEW.key
      ON CONFLICT DO NOTHING;
    RETURN NULL;
  END $$;
CREATE FUNCTION surehop_fixture.swap_limits(names text[], expected text[], next_values text[], expiries bigint[], now bigint) RETURNS TABLE(slot text, swapped boolean, held text)
    LANGUAGE plpgsql
    AS $$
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
        INSERT INTO "surehop_fixture".limits VALUES (slot, given.value, given.expires_at) ON CONFLICT DO NOTHING;
        swapped := FOUND;
      END IF;
      IF NOT swapped THEN
        SELECT CASE WHEN expires_at IS NULL OR expires_at > now THEN value END INTO held
        FROM "surehop_fixture".limits WHERE name = slot FOR UPDATE;
        swapped := FOUND AND held IS NOT DISTINCT FROM given.expected;
        IF swapped THEN
          UPDATE "surehop_fixture".limits SET value = given.value, expires_at = given.expires_at WHERE name = slot;
        END IF;
      END IF;
      IF swapped THEN held := given.value; END IF;
      RETURN NEXT;
    END LOOP;
  END $$;
CREATE FUNCTION surehop_fixture.swap_slots(names text[], expected text[], next_values text[], expiries bigint[], now bigint) RETURNS TABLE(slot text, swapped boolean, held text)
    LANGUAGE plpgsql
    AS $$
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
        INSERT INTO "surehop_fixture".slots VALUES (slot, given.value, given.expires_at) ON CONFLICT DO NOTHING;
        swapped := FOUND;
      END IF;
      IF NOT swapped THEN
        SELECT CASE WHEN expires_at IS NULL OR expires_at > now THEN value END INTO held
        FROM "surehop_fixture".slots WHERE name = slot FOR UPDATE;
        swapped := FOUND AND held IS NOT DISTINCT FROM given.expected;
        IF swapped THEN
          UPDATE "surehop_fixture".slots SET value = given.value, expires_at = given.expires_at WHERE name = slot;
        END IF;
      END IF;
      IF swapped THEN held := given.value; END IF;
      RETURN NEXT;
    END LOOP;
  END $$;
SET default_table_access_method = heap;
CREATE TABLE surehop_fixture.api_keys (
    id text NOT NULL,
    hash text NOT NULL,
    owner text NOT NULL,
    name text,
    scopes text NOT NULL,
    created_at bigint NOT NULL,
    revoked boolean NOT NULL
);
CREATE UNLOGGED TABLE surehop_fixture.cache (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL,
    expires_at bigint
);
CREATE TABLE surehop_fixture.change_counter (
    sequence bigint NOT NULL
);
CREATE TABLE surehop_fixture.changes (
    sequence bigint NOT NULL,
    stamp text DEFAULT "left"(md5(((random())::text || (clock_timestamp())::text)), 16) NOT NULL,
    key text NOT NULL
);
CREATE TABLE surehop_fixture.click_days (
    key text NOT NULL COLLATE pg_catalog."C",
    day integer NOT NULL,
    round bigint NOT NULL,
    counts text NOT NULL
)
PARTITION BY RANGE (day);
CREATE TABLE surehop_fixture.click_days_2026_01 (
    key text NOT NULL COLLATE pg_catalog."C",
    day integer NOT NULL,
    round bigint NOT NULL,
    counts text NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_days_2026_02 (
    key text NOT NULL COLLATE pg_catalog."C",
    day integer NOT NULL,
    round bigint NOT NULL,
    counts text NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_days_default (
    key text NOT NULL COLLATE pg_catalog."C",
    day integer NOT NULL,
    round bigint NOT NULL,
    counts text NOT NULL
);
CREATE TABLE surehop_fixture.click_fold (
    round bigint NOT NULL,
    taken_at bigint
);
CREATE TABLE surehop_fixture.click_inbox (
    id bigint NOT NULL,
    round bigint,
    events text NOT NULL
);
ALTER TABLE ONLY surehop_fixture.click_inbox ALTER COLUMN events SET STORAGE EXTERNAL;
ALTER TABLE surehop_fixture.click_inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME surehop_fixture.click_inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE surehop_fixture.click_totals_0 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_1 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_2 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_3 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_4 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_5 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_6 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_totals_7 (
    key text NOT NULL COLLATE pg_catalog."C",
    clicks bigint NOT NULL,
    bot_clicks bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE surehop_fixture.click_writers (
    writer text NOT NULL COLLATE pg_catalog."C",
    sequence bigint NOT NULL,
    written_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE surehop_fixture.code_pool (
    name text NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.counters (
    name text NOT NULL,
    next bigint NOT NULL
);
CREATE TABLE surehop_fixture.deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    status text NOT NULL,
    details text NOT NULL
);
CREATE TABLE surehop_fixture.jobs (
    name text NOT NULL COLLATE pg_catalog."C",
    lane text NOT NULL COLLATE pg_catalog."C",
    run_at double precision NOT NULL,
    token text
);
CREATE UNLOGGED TABLE surehop_fixture.limits (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL,
    expires_at bigint
)
WITH (fillfactor='50');
CREATE TABLE surehop_fixture.link_tags (
    tag text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.link_uses (
    key text NOT NULL COLLATE pg_catalog."C",
    used bigint NOT NULL,
    used_before bigint NOT NULL,
    at_most bigint NOT NULL
);
CREATE TABLE surehop_fixture.links_0 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_1 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_2 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_3 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_4 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_5 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_6 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.links_7 (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    ignores_case boolean NOT NULL,
    deleted boolean NOT NULL,
    settings jsonb,
    fingerprint bigint NOT NULL,
    search text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE surehop_fixture.outbox (
    id bigint NOT NULL,
    event text NOT NULL
);
ALTER TABLE surehop_fixture.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME surehop_fixture.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE surehop_fixture.preferences (
    recipient text NOT NULL COLLATE pg_catalog."C",
    preferences text NOT NULL
);
CREATE TABLE surehop_fixture.slots (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL,
    expires_at bigint
);
CREATE TABLE surehop_fixture.surehop_migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now()
);
ALTER TABLE ONLY surehop_fixture.click_days ATTACH PARTITION surehop_fixture.click_days_2026_01 FOR VALUES FROM (20454) TO (20485);
ALTER TABLE ONLY surehop_fixture.click_days ATTACH PARTITION surehop_fixture.click_days_2026_02 FOR VALUES FROM (20485) TO (20513);
ALTER TABLE ONLY surehop_fixture.click_days ATTACH PARTITION surehop_fixture.click_days_default DEFAULT;
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_0 FOR VALUES WITH (modulus 8, remainder 0);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_1 FOR VALUES WITH (modulus 8, remainder 1);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_2 FOR VALUES WITH (modulus 8, remainder 2);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_3 FOR VALUES WITH (modulus 8, remainder 3);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_4 FOR VALUES WITH (modulus 8, remainder 4);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_5 FOR VALUES WITH (modulus 8, remainder 5);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_6 FOR VALUES WITH (modulus 8, remainder 6);
ALTER TABLE ONLY surehop_fixture.click_totals ATTACH PARTITION surehop_fixture.click_totals_7 FOR VALUES WITH (modulus 8, remainder 7);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_0 FOR VALUES WITH (modulus 8, remainder 0);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_1 FOR VALUES WITH (modulus 8, remainder 1);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_2 FOR VALUES WITH (modulus 8, remainder 2);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_3 FOR VALUES WITH (modulus 8, remainder 3);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_4 FOR VALUES WITH (modulus 8, remainder 4);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_5 FOR VALUES WITH (modulus 8, remainder 5);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_6 FOR VALUES WITH (modulus 8, remainder 6);
ALTER TABLE ONLY surehop_fixture.links ATTACH PARTITION surehop_fixture.links_7 FOR VALUES WITH (modulus 8, remainder 7);
INSERT INTO surehop_fixture.api_keys VALUES
	('first-admin', '3c690f0d431f4ef2f2007b4f874d3177c0c814b739599c05180ce1869d054383', 'admin', 'First admin key', '["read","create","manage","admin"]', 1769774430000, false),
	('uoZprkARhhv0Yru4', '03ea610bd060cbd2ba10436fb91e7e51e084c3e854fc440b2938bd6c600e3279', 'ada', 'default', '["read","create","manage"]', 1769774431000, false),
	('rNootvTtHme1STy6', '90f6042ebaaa111f0844089485614ca7b8091c56bcdc028706af9cf444997ded', 'ada', 'read-only', '["read"]', 1769774432000, false),
	('M5Y0ICMWsuAyHwWx', 'f8c3cd5dbb049748ee17f811ad27eaec13093b68b29be8ff7f33d5ca0abb182e', 'ada', 'revoked', '["read","create","manage"]', 1769774433000, true);
INSERT INTO surehop_fixture.change_counter VALUES
	(12);
INSERT INTO surehop_fixture.changes VALUES
	(1, '58adcccbe74555f4', ''),
	(2, '315422765b3bb497', 'owner-disabled'),
	(3, '019542b6eb922c9e', 'admin-disabled'),
	(4, '355342be3daf0d17', 'edited'),
	(5, '4d00eb38a2cb4852', '?keys'),
	(6, '953b5b8554b9da48', '?preferences'),
	(7, '91430aad87f06e03', '?preferences'),
	(8, '9279407f9f902b84', 'deleted'),
	(9, 'b42e46c12a256964', 'limited?go.test'),
	(10, '86f7243d21a0de2a', 'deleted?deleted.test:8443'),
	(11, 'dd0d2f7fcf209375', 'DWvPkZo'),
	(12, '24e02740cf479a12', 'edited');
INSERT INTO surehop_fixture.click_days_2026_01 VALUES
	('deleted', 20483, 120, '[60,0,["DE",60],["news.example",60],["desktop",60],["Chrome",60]]'),
	('promo', 20483, 120, '[60,4,["DE",60],["news.example",60],["desktop",60],["Chrome",60]]');
INSERT INTO surehop_fixture.click_days_2026_02 VALUES
	('deleted', 20486, 240, '[40,0,["JP",40],["direct",40],["mobile",40],["Safari",40]]'),
	('deleted?deleted.test:8443', 20486, 240, '[1,2,["JP",1],["direct",1],["mobile",1],["Safari",1]]'),
	('limited', 20486, 240, '[3,0,["DE",3],["news.example",3],["desktop",3],["Chrome",3]]'),
	('limited?go.test', 20486, 240, '[1,0,["DE",1],["news.example",1],["desktop",1],["Chrome",1]]'),
	('promo', 20486, 240, '[40,0,["JP",40],["direct",40],["mobile",40],["Safari",40]]'),
	('promo?go.test', 20486, 240, '[3,0,["JP",3],["direct",3],["mobile",3],["Safari",3]]'),
	('promo?removed.test', 20486, 240, '[2,0,["JP",2],["direct",2],["mobile",2],["Safari",2]]'),
	('used-up', 20486, 240, '[1,0,["DE",1],["news.example",1],["desktop",1],["Chrome",1]]');
INSERT INTO surehop_fixture.click_fold VALUES
	(3, 1770033600000);
INSERT INTO surehop_fixture.click_inbox OVERRIDING SYSTEM VALUE VALUES
	(3, 3, '{"agents":[0,["unknown","unknown"],["unknown","other"],["unknown","Chrome"],["unknown","Safari"],["unknown","Firefox"],["unknown","Opera"],["unknown","Brave"],["unknown","Vivaldi"],["unknown","DuckDuckGo"],["unknown","WeChat"],["unknown","UC Browser"],["unknown","Internet Explorer"],["unknown","Android Browser"],["unknown","Yandex Browser"],["unknown","Edge"],["unknown","Samsung Internet"],["unknown","Google app"],["desktop","unknown"],["desktop","other"],["desktop","Chrome"],["desktop","Safari"],["desktop","Firefox"],["desktop","Opera"],["desktop","Brave"],["desktop","Vivaldi"],["desktop","DuckDuckGo"],["desktop","WeChat"],["desktop","UC Browser"],["desktop","Internet Explorer"],["desktop","Android Browser"],["desktop","Yandex Browser"],["desktop","Edge"],["desktop","Samsung Internet"],["desktop","Google app"],["mobile","unknown"],["mobile","other"],["mobile","Chrome"],["mobile","Safari"],["mobile","Firefox"],["mobile","Opera"],["mobile","Brave"],["mobile","Vivaldi"],["mobile","DuckDuckGo"],["mobile","WeChat"],["mobile","UC Browser"],["mobile","Internet Explorer"],["mobile","Android Browser"],["mobile","Yandex Browser"],["mobile","Edge"],["mobile","Samsung Internet"],["mobile","Google app"],["tablet","unknown"],["tablet","other"],["tablet","Chrome"],["tablet","Safari"],["tablet","Firefox"],["tablet","Opera"],["tablet","Brave"],["tablet","Vivaldi"],["tablet","DuckDuckGo"],["tablet","WeChat"],["tablet","UC Browser"],["tablet","Internet Explorer"],["tablet","Android Browser"],["tablet","Yandex Browser"],["tablet","Edge"],["tablet","Samsung Internet"],["tablet","Google app"],["tv","unknown"],["tv","other"],["tv","Chrome"],["tv","Safari"],["tv","Firefox"],["tv","Opera"],["tv","Brave"],["tv","Vivaldi"],["tv","DuckDuckGo"],["tv","WeChat"],["tv","UC Browser"],["tv","Internet Explorer"],["tv","Android Browser"],["tv","Yandex Browser"],["tv","Edge"],["tv","Samsung Internet"],["tv","Google app"]],"referrers":["direct","unknown","other","news.example"],"firstDay":20486}
AAAAABSFDAAAAAAAFIUMAAAAAAAUhQwAAAAAABSFDAAAAAAAFIUMAA==
promo'),
	(4, NULL, '{"agents":[0,["unknown","unknown"],["unknown","other"],["unknown","Chrome"],["unknown","Safari"],["unknown","Firefox"],["unknown","Opera"],["unknown","Brave"],["unknown","Vivaldi"],["unknown","DuckDuckGo"],["unknown","WeChat"],["unknown","UC Browser"],["unknown","Internet Explorer"],["unknown","Android Browser"],["unknown","Yandex Browser"],["unknown","Edge"],["unknown","Samsung Internet"],["unknown","Google app"],["desktop","unknown"],["desktop","other"],["desktop","Chrome"],["desktop","Safari"],["desktop","Firefox"],["desktop","Opera"],["desktop","Brave"],["desktop","Vivaldi"],["desktop","DuckDuckGo"],["desktop","WeChat"],["desktop","UC Browser"],["desktop","Internet Explorer"],["desktop","Android Browser"],["desktop","Yandex Browser"],["desktop","Edge"],["desktop","Samsung Internet"],["desktop","Google app"],["mobile","unknown"],["mobile","other"],["mobile","Chrome"],["mobile","Safari"],["mobile","Firefox"],["mobile","Opera"],["mobile","Brave"],["mobile","Vivaldi"],["mobile","DuckDuckGo"],["mobile","WeChat"],["mobile","UC Browser"],["mobile","Internet Explorer"],["mobile","Android Browser"],["mobile","Yandex Browser"],["mobile","Edge"],["mobile","Samsung Internet"],["mobile","Google app"],["tablet","unknown"],["tablet","other"],["tablet","Chrome"],["tablet","Safari"],["tablet","Firefox"],["tablet","Opera"],["tablet","Brave"],["tablet","Vivaldi"],["tablet","DuckDuckGo"],["tablet","WeChat"],["tablet","UC Browser"],["tablet","Internet Explorer"],["tablet","Android Browser"],["tablet","Yandex Browser"],["tablet","Edge"],["tablet","Samsung Internet"],["tablet","Google app"],["tv","unknown"],["tv","other"],["tv","Chrome"],["tv","Safari"],["tv","Firefox"],["tv","Opera"],["tv","Brave"],["tv","Vivaldi"],["tv","DuckDuckGo"],["tv","WeChat"],["tv","UC Browser"],["tv","Internet Explorer"],["tv","Android Browser"],["tv","Yandex Browser"],["tv","Edge"],["tv","Samsung Internet"],["tv","Google app"]],"referrers":["direct","unknown","other"],"firstDay":20486}
AAAAACZQAQAAAAAAJlABAAAAAAAmUAEAAAAAACZQAQAAAAAAJlABAAAAAAAmUAEA
settings'),
	(5, NULL, '{"agents":[0,["unknown","unknown"],["unknown","other"],["unknown","Chrome"],["unknown","Safari"],["unknown","Firefox"],["unknown","Opera"],["unknown","Brave"],["unknown","Vivaldi"],["unknown","DuckDuckGo"],["unknown","WeChat"],["unknown","UC Browser"],["unknown","Internet Explorer"],["unknown","Android Browser"],["unknown","Yandex Browser"],["unknown","Edge"],["unknown","Samsung Internet"],["unknown","Google app"],["desktop","unknown"],["desktop","other"],["desktop","Chrome"],["desktop","Safari"],["desktop","Firefox"],["desktop","Opera"],["desktop","Brave"],["desktop","Vivaldi"],["desktop","DuckDuckGo"],["desktop","WeChat"],["desktop","UC Browser"],["desktop","Internet Explorer"],["desktop","Android Browser"],["desktop","Yandex Browser"],["desktop","Edge"],["desktop","Samsung Internet"],["desktop","Google app"],["mobile","unknown"],["mobile","other"],["mobile","Chrome"],["mobile","Safari"],["mobile","Firefox"],["mobile","Opera"],["mobile","Brave"],["mobile","Vivaldi"],["mobile","DuckDuckGo"],["mobile","WeChat"],["mobile","UC Browser"],["mobile","Internet Explorer"],["mobile","Android Browser"],["mobile","Yandex Browser"],["mobile","Edge"],["mobile","Samsung Internet"],["mobile","Google app"],["tablet","unknown"],["tablet","other"],["tablet","Chrome"],["tablet","Safari"],["tablet","Firefox"],["tablet","Opera"],["tablet","Brave"],["tablet","Vivaldi"],["tablet","DuckDuckGo"],["tablet","WeChat"],["tablet","UC Browser"],["tablet","Internet Explorer"],["tablet","Android Browser"],["tablet","Yandex Browser"],["tablet","Edge"],["tablet","Samsung Internet"],["tablet","Google app"],["tv","unknown"],["tv","other"],["tv","Chrome"],["tv","Safari"],["tv","Firefox"],["tv","Opera"],["tv","Brave"],["tv","Vivaldi"],["tv","DuckDuckGo"],["tv","WeChat"],["tv","UC Browser"],["tv","Internet Explorer"],["tv","Android Browser"],["tv","Yandex Browser"],["tv","Edge"],["tv","Samsung Internet"],["tv","Google app"]],"referrers":["direct","unknown","other","news.example"],"firstDay":20486}
AAAAABSFDAAAAAAAFIUMAAAAAAAUhQwAAAAAABSFDAAAAAAAFIUMAAAAAAAUhQwAAAAAABSFDAA=
status-301');
INSERT INTO surehop_fixture.click_totals_1 VALUES
	('limited?go.test', 1, 0),
	('status-301', 7, 0);
INSERT INTO surehop_fixture.click_totals_2 VALUES
	('deleted?deleted.test:8443', 1, 2),
	('limited', 3, 0),
	('used-up', 1, 0);
INSERT INTO surehop_fixture.click_totals_3 VALUES
	('deleted', 100, 0);
INSERT INTO surehop_fixture.click_totals_4 VALUES
	('promo?removed.test', 2, 0);
INSERT INTO surehop_fixture.click_totals_5 VALUES
	('promo', 105, 4),
	('settings', 6, 0);
INSERT INTO surehop_fixture.click_totals_6 VALUES
	('Docs/ü 1', 70, 7),
	('promo?go.test', 3, 0);
INSERT INTO surehop_fixture.click_writers VALUES
	('002nRpBO6sOBgoNI', 2, '2027-01-08 12:06:59.206507+00'),
	('003fBGNsACwItuFM', 2, '2027-01-08 12:07:00.475056+00'),
	('003jqxPEGSQQPWKr.1', 1, '2027-01-08 12:07:00.62616+00');
INSERT INTO surehop_fixture.code_pool VALUES
	('A9BoRLJqxXrcTc7v7vcun5', '1sFQ1st'),
	('A9BoRLJqxXrcTc7v7vcun5', '3t1O3li'),
	('A9BoRLJqxXrcTc7v7vcun5', '4ggN03K'),
	('A9BoRLJqxXrcTc7v7vcun5', '8jos5nJ'),
	('A9BoRLJqxXrcTc7v7vcun5', '8oUJWjA'),
	('A9BoRLJqxXrcTc7v7vcun5', 'BrvMZUt'),
	('A9BoRLJqxXrcTc7v7vcun5', 'KL5gz3e'),
	('A9BoRLJqxXrcTc7v7vcun5', 'Uw2edFy'),
	('A9BoRLJqxXrcTc7v7vcun5', 'XGoYnNk'),
	('A9BoRLJqxXrcTc7v7vcun5', 'Xw5kXYm'),
	('A9BoRLJqxXrcTc7v7vcun5', 'bUxzubd'),
	('A9BoRLJqxXrcTc7v7vcun5', 'dKodNku'),
	('A9BoRLJqxXrcTc7v7vcun5', 'eCIym0G'),
	('A9BoRLJqxXrcTc7v7vcun5', 'egWWGrA'),
	('A9BoRLJqxXrcTc7v7vcun5', 'gwAZ3DY'),
	('A9BoRLJqxXrcTc7v7vcun5', 'htI4Wce'),
	('A9BoRLJqxXrcTc7v7vcun5', 'nUN1qUO'),
	('A9BoRLJqxXrcTc7v7vcun5', 'rqlbqRY');
INSERT INTO surehop_fixture.counters VALUES
	('counter', 10),
	('shuffled:62:7', 10);
INSERT INTO surehop_fixture.deliveries VALUES
	('msg_ihf_fim_HDsbTLv7U8HYGm', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"link.milestone:0033lrmEQht1FlUN:100","type":"link.milestone","data":{"link":"https://short.test/deleted","code":"deleted","domain":null,"shortUrl":"https://short.test/deleted","url":"https://example.com/ada/deleted","owner":"ada","status":"active","createdAt":"2026-01-30T12:00:28.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":null,"tags":[],"maxClicks":100,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1,"milestone":100,"clicks":100}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_sZ8IEPIKz8hPADdvzHB4ei', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"link.milestone:002oGMo8les7PNiV:100","type":"link.milestone","data":{"link":"https://short.test/promo","code":"promo","domain":null,"shortUrl":"https://short.test/promo","url":"https://example.com/ada/promo","owner":"ada","status":"active","createdAt":"2026-01-30T12:00:13.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":null,"tags":[],"maxClicks":null,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1,"milestone":100,"clicks":100}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_HLalyLbIChoSa3JXhA8cId', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"link.used-up:002zEohy9mZKz5cU:1","type":"link.used-up","data":{"link":"https://short.test/used-up","code":"used-up","domain":null,"shortUrl":"https://short.test/used-up","url":"https://example.com/ada/used-up","owner":"ada","status":"used-up","createdAt":"2026-01-30T12:00:24.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":null,"tags":[],"maxClicks":1,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_o9HO9zPxs00ICYX3anFl75', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"sent","type":"order.shipped","data":{"order":"sent"}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_s26-0Tc0bqww-ALtdH3UyQ', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"link.used-up:0033lrmEQht1FlUN:100","type":"link.used-up","data":{"link":"https://short.test/deleted","code":"deleted","domain":null,"shortUrl":"https://short.test/deleted","url":"https://example.com/ada/deleted","owner":"ada","status":"used-up","createdAt":"2026-01-30T12:00:28.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":null,"tags":[],"maxClicks":100,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_ROyfCqIO8aQIss4bYboU11', 'ada', 1770033600000, 'failed', '{"channel":"webhook","content":{"id":"failed","type":"order.shipped","data":{"order":"failed"}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder","error":"The provider rejected the message."}],"failures":0}'),
	('msg_SQMa4UTiIREUNXLLxDft6m', 'ada', 1770033600000, 'sent', '{"channel":"webhook","content":{"id":"link.expiring:002xBuKxrP1yePM5:1770076800000","type":"link.expiring","data":{"link":"https://short.test/expiring","code":"expiring","domain":null,"shortUrl":"https://short.test/expiring","url":"https://example.com/ada/expiring","owner":"ada","status":"active","createdAt":"2026-01-30T12:00:22.000Z","startsAt":null,"expiresAt":"2026-02-03T00:00:00.000Z","disabled":false,"title":null,"tags":[],"maxClicks":null,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder"}],"failures":0}'),
	('msg_MA2yNlQCMQv4X_d0Cna7Kz', 'ada', 1770033600000, 'queued', '{"channel":"webhook","content":{"id":"retried","type":"order.shipped","data":{"order":"retried"}},"bulk":false,"attempts":[{"at":1770033600000,"provider":"recorder","error":"The provider rejected the message."}],"failures":1}'),
	('msg_3RtuWnzpl8WS_Yog0hmpdk', 'bob', 1770033603000, 'queued', '{"channel":"sms","content":{"id":"queued","type":"order.shipped","data":{"order":"queued"}},"bulk":false,"attempts":[],"failures":0}');
INSERT INTO surehop_fixture.jobs VALUES
	('direct-webhook:msg_MA2yNlQCMQv4X_d0Cna7Kz', 'direct-webhook', 1770033602000, NULL),
	('direct-sms:msg_3RtuWnzpl8WS_Yog0hmpdk', 'direct-sms', 1770033603000, NULL),
	('audience:chunk_kQOjeowIBwDGbea-2VTANH', 'audience', 1770033603000, NULL);
INSERT INTO surehop_fixture.link_tags VALUES
	('launch', 1769774416000, '002rP2fQ1Q8RhxhX', 'settings'),
	('a|b', 1769774416000, '002rP2fQ1Q8RhxhX', 'settings'),
	('größe', 1769774416000, '002rP2fQ1Q8RhxhX', 'settings'),
	('launch', 1769774417000, '002smzyIOKqGAIYP', 'status-301'),
	('edited', 1769774427000, '0032Q9BwlDv95ON7', 'edited');
INSERT INTO surehop_fixture.link_uses VALUES
	('deleted', 100, 99, 100),
	('limited', 3, 2, 5),
	('limited?go.test', 1, 0, 5),
	('used-up', 1, 0, 1),
	('settings', 6, 5, 1000);
INSERT INTO surehop_fixture.links_0 VALUES
	('ouBzSNA', '0024aiMIMOcrmmYK', 1, 'random', 'https://example.com/random/1', 1769774401000, NULL, false, false, NULL, 141934667957014, 'oubzsna
'),
	('MXFXRtEiY', '002iztpejZLstLVf', 1, 'snowflake', 'https://example.com/snowflake/2', 1769774410000, NULL, false, false, NULL, 91612288246083, 'mxfxrteiy
'),
	('scheduled', '002uP4v4HbalBg8I', 1, 'ada', 'https://example.com/ada/scheduled', 1769774419000, NULL, true, false, '{"startsAt": 4922899200000}', 23573566606834, 'scheduled
');
INSERT INTO surehop_fixture.links_1 VALUES
	('QhxdCK6', '002mgZdZ3ZMir99B', 1, 'pool', 'https://example.com/pool/2', 1769774412000, NULL, false, false, NULL, 248436999305151, 'qhxdck6
'),
	('status-301', '002smzyIOKqGAIYP', 1, 'ada', 'https://example.com/ada/status-301', 1769774417000, NULL, true, false, '{"tags": ["launch"], "redirectStatus": 301}', 186068549502253, 'status-301
'),
	('limited?go.test', '0034hyKcBjixTmFc', 2, 'ada', '', 1769774429000, NULL, true, true, NULL, 141959906039319, 'limited?go.test
'),
	('edited', '0032Q9BwlDv95ON7', 3, 'bob', 'https://example.com/second', 1769774427000, NULL, true, false, '{"tags": ["edited"], "title": "Third version"}', 90422567264589, 'edited
third version');
INSERT INTO surehop_fixture.links_2 VALUES
	('LKTbWJG', '0027UEENQgIzFsoz', 1, 'hash', 'https://example.com/hash/1', 1769774403000, NULL, false, false, NULL, 244225716308413, 'lktbwjg
'),
	('1000000', '002aP8iWw33azelY', 1, 'counter', 'https://example.com/counter/1', 1769774405000, NULL, false, false, NULL, 255510483584863, '1000000
'),
	('expiring', '002xBuKxrP1yePM5', 1, 'ada', 'https://example.com/ada/expiring', 1769774422000, 1770076800000, true, false, NULL, 249491780119352, 'expiring
'),
	('limited', '002yAGTUl3TfCWuc', 1, 'ada', 'https://example.com/ada/limited', 1769774423000, NULL, true, false, '{"maxClicks": 5}', 93072889030723, 'limited
'),
	('used-up', '002zEohy9mZKz5cU', 1, 'ada', 'https://example.com/ada/used-up', 1769774424000, NULL, true, false, '{"maxClicks": 1}', 102895298686439, 'used-up
'),
	('deleted?deleted.test:8443', '0035UpjzpC9MiiyK', 2, 'ada', '', 1769774430000, NULL, true, true, NULL, 141959906039319, 'deleted?deleted.test:8443
'),
	('DWvPkZo', '003hzjlFJu1MCEr8', 2, 'bob', '', 1770033602000, NULL, false, true, NULL, 141959906059872, 'dwvpkzo
');
INSERT INTO surehop_fixture.links_3 VALUES
	('RW5PMkN', '002e6bc1bZzj44J7', 1, 'shuffled', 'https://example.com/shuffled/2', 1769774408000, NULL, false, false, NULL, 253132441038274, 'rw5pmkn
'),
	('status-308', '002tdvqmT5xRrDmp', 1, 'ada', 'https://example.com/ada/status-308', 1769774418000, NULL, true, false, '{"redirectStatus": 308}', 195964391885012, 'status-308
'),
	('expired', '002v3EN2WpuzrBu7', 1, 'ada', 'https://example.com/ada/expired', 1769774420000, 1769778020000, true, false, NULL, 63082397870904, 'expired
'),
	('expired-fallback', '002weTiHFIdKkJDk', 1, 'ada', 'https://example.com/ada/expired-fallback', 1769774421000, 1769778021000, true, false, '{"fallbackUrl": "https://example.com/fallback"}', 24266501980716, 'expired-fallback
'),
	('deleted', '0033lrmEQht1FlUN', 2, 'ada', '', 1769774428000, NULL, true, true, NULL, 141959906039319, 'deleted
'),
	('BFVSAtS', '003gdTn1H0LI6Pdf', 1, 'bob', 'https://example.com/kept', 1770033601000, NULL, false, false, NULL, 124886454691424, 'bfvsats
');
INSERT INTO surehop_fixture.links_4 VALUES
	('promo?removed.test', '002qz7QqMi2Ycxhz', 1, 'eve', 'https://example.com/eve/promo', 1769774415000, NULL, true, false, NULL, 64655737148337, 'promo?removed.test
'),
	('admin-disabled', '0031Mn2vQnuiv4Qm', 2, 'ada', 'https://example.com/ada/admin-disabled', 1769774426000, NULL, true, false, '{"disabledBy": "admin"}', 213195636860275, 'admin-disabled
');
INSERT INTO surehop_fixture.links_5 VALUES
	('O2wbMQi', '0025nobQupuEtV8Z', 1, 'random', 'https://example.com/random/2', 1769774402000, NULL, false, false, NULL, 143034205995798, 'o2wbmqi
'),
	('neSyBeT', '002dwGweQmepk1sc', 1, 'shuffled', 'https://example.com/shuffled/1', 1769774407000, NULL, false, false, NULL, 252032902999490, 'nesybet
'),
	('dD3IRlj', '002lgef47OJwUnbW', 1, 'pool', 'https://example.com/pool/1', 1769774411000, NULL, false, false, NULL, 249536537343935, 'dd3irlj
'),
	('promo', '002oGMo8les7PNiV', 1, 'ada', 'https://example.com/ada/promo', 1769774413000, NULL, true, false, NULL, 252475028837911, 'promo
'),
	('settings', '002rP2fQ1Q8RhxhX', 1, 'ada', 'https://example.com/ada/Settings', 1769774416000, 4922899200000, true, false, '{"tags": ["launch", "a|b", "größe"], "title": "Grüße, \"世界\" 🎉\nsecond line", "startsAt": 1767225600000, "maxClicks": 1000, "fallbackUrl": "https://example.com/fallback", "forwardQuery": true, "redirectStatus": 307}', 134605614099605, 'settings
grüße, "世界" 🎉
second line');
INSERT INTO surehop_fixture.links_6 VALUES
	('1000001', '002bZ7VMuDN7mBhr', 1, 'counter', 'https://example.com/counter/2', 1769774406000, NULL, false, false, NULL, 258809097701215, '1000001
'),
	('promo?go.test', '002plfkCod4S5kim', 1, 'bob', 'https://example.com/bob/promo', 1769774414000, NULL, true, false, NULL, 173571060524640, 'promo?go.test
'),
	('Docs/ü 1', 'RM8EX8Tc7qLcke1oBoCJrW', 1, 'bob', 'https://example.com/imported', 1000000000000, NULL, false, false, NULL, 98076715968096, 'docs/ü 1
'),
	('QmX5Aec', '003iHfXEOLoQsthb', 1, 'ada', 'https://example.com/reused', 1770033603000, NULL, false, false, NULL, 166472414434839, 'qmx5aec
');
INSERT INTO surehop_fixture.links_7 VALUES
	('L4Dwtny', '0028NuwzNb9rOWtA', 1, 'hash', 'https://example.com/hash/2', 1769774404000, NULL, false, false, NULL, 247524330424765, 'l4dwtny
'),
	('MXFThCMes', '002hH3GACPS4SjhN', 1, 'snowflake', 'https://example.com/snowflake/1', 1769774409000, NULL, false, false, NULL, 88313674129731, 'mxfthcmes
'),
	('owner-disabled', '00302XnLtt7ySgc4', 2, 'ada', 'https://example.com/ada/owner-disabled', 1769774425000, NULL, true, false, '{"disabledBy": "owner"}', 90815814925287, 'owner-disabled
');
INSERT INTO surehop_fixture.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, '{"id":"link.deleted:003hzjlFJu1MCEr8:v2","owner":"bob","type":"link.deleted","data":{"link":"https://short.test/DWvPkZo","code":"DWvPkZo","domain":null,"shortUrl":"https://short.test/DWvPkZo","url":"https://example.com/deleted","owner":"bob","status":"deleted","createdAt":"2026-02-02T12:00:02.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":null,"tags":[],"maxClicks":null,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":1}}'),
	(2, '{"id":"link.updated:0032Q9BwlDv95ON7:v3","owner":"bob","type":"link.updated","data":{"link":"https://short.test/edited","code":"edited","domain":null,"shortUrl":"https://short.test/edited","url":"https://example.com/second","owner":"bob","status":"active","createdAt":"2026-01-30T12:00:27.000Z","startsAt":null,"expiresAt":null,"disabled":false,"title":"Third version","tags":["edited"],"maxClicks":null,"fallbackUrl":null,"forwardQuery":false,"redirectStatus":302,"version":3}}');
INSERT INTO surehop_fixture.preferences VALUES
	('ada', '{"events":["link.milestone","link.used-up","link.expiring","order.*"],"webhook":{"url":"https://hooks.example/ada","secret":"whsec_eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4"}}'),
	('bob', '{"events":["link.deleted","link.updated","order.*"],"language":"de","quietHours":{"start":"22:00","end":"07:00","timeZone":"Europe/Berlin"},"fallback":{"sms":"email"},"sms":"+15555550100","email":"bob@example.com"}');
INSERT INTO surehop_fixture.slots VALUES
	('shuffle-key', 'Ru6u40Pm5TuEvyeULVqvHyL33xw1e3S7a0Q6cRsnxT4', NULL),
	('machine:808', '1769774410000 002jQTi6kvFL91ky', NULL),
	('announced:YU_qFnY3Af8FqSxI33WrXK', '100', NULL),
	('announced:mtS4lip33AuqBQB0I4rTDq', '100', NULL),
	('announced:KVJT-4mTh7c-elm4Tl5NqG', '1', NULL),
	('announced:HPccJKh0hzOzT3NwXZP9N0', '100', NULL),
	('announced:S5eTtKaKdVmd9WhVCCEPfJ', '1770076800000', NULL),
	('once:l8aZwDSu6mNoDBliHHC_gO', '{"key":"BFVSAtS","id":"003gdTn1H0LI6Pdf","ignoresCase":false,"createdAt":1770033601000,"request":"7rozVlLeu2SLiH60TedeQy","created":true}', 1770120001000),
	('once:ePfmug9DxEe7fJ2-D6K_8U', '{"key":"DWvPkZo","id":"003hzjlFJu1MCEr8","ignoresCase":false,"createdAt":1770033602000,"request":"65eZM5hyk0XHawDQJthqp1","created":true}', 1770120002000),
	('reuse:ngo6mv3ZHCmaUzqEcO0_o-', '{"key":"QmX5Aec","id":"003iHfXEOLoQsthb","ignoresCase":false,"createdAt":1770033603000,"request":"8KAMGRntERmWpzU1wtaQw0","created":true}', 1770120003000),
	('chunk_kQOjeowIBwDGbea-2VTANH', '{"content":{"id":"broadcast","type":"order.recalled","data":{"lot":7}},"recipients":["ada","bob"]}', 1772625603000);
INSERT INTO surehop_fixture.surehop_migrations VALUES
	(1, '2027-01-08 12:06:56.807711+00');
SELECT pg_catalog.setval('surehop_fixture.click_inbox_id_seq', 5, true);
SELECT pg_catalog.setval('surehop_fixture.outbox_id_seq', 2, true);
ALTER TABLE ONLY surehop_fixture.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY surehop_fixture.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY surehop_fixture.cache
    ADD CONSTRAINT cache_pkey PRIMARY KEY (name);
ALTER TABLE ONLY surehop_fixture.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY surehop_fixture.click_days
    ADD CONSTRAINT click_days_pkey PRIMARY KEY (key, day);
ALTER TABLE ONLY surehop_fixture.click_days_2026_01
    ADD CONSTRAINT click_days_2026_01_pkey PRIMARY KEY (key, day);
ALTER TABLE ONLY surehop_fixture.click_days_2026_02
    ADD CONSTRAINT click_days_2026_02_pkey PRIMARY KEY (key, day);
ALTER TABLE ONLY surehop_fixture.click_days_default
    ADD CONSTRAINT click_days_default_pkey PRIMARY KEY (key, day);
ALTER TABLE ONLY surehop_fixture.click_inbox
    ADD CONSTRAINT click_inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY surehop_fixture.click_totals
    ADD CONSTRAINT click_totals_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_0
    ADD CONSTRAINT click_totals_0_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_1
    ADD CONSTRAINT click_totals_1_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_2
    ADD CONSTRAINT click_totals_2_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_3
    ADD CONSTRAINT click_totals_3_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_4
    ADD CONSTRAINT click_totals_4_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_5
    ADD CONSTRAINT click_totals_5_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_6
    ADD CONSTRAINT click_totals_6_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_totals_7
    ADD CONSTRAINT click_totals_7_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.click_writers
    ADD CONSTRAINT click_writers_pkey PRIMARY KEY (writer);
ALTER TABLE ONLY surehop_fixture.code_pool
    ADD CONSTRAINT code_pool_pkey PRIMARY KEY (name, code);
ALTER TABLE ONLY surehop_fixture.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);
ALTER TABLE ONLY surehop_fixture.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY surehop_fixture.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY surehop_fixture.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY surehop_fixture.link_tags
    ADD CONSTRAINT link_tags_pkey PRIMARY KEY (tag, created_at, id);
ALTER TABLE ONLY surehop_fixture.link_uses
    ADD CONSTRAINT link_uses_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_0
    ADD CONSTRAINT links_0_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_1
    ADD CONSTRAINT links_1_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_2
    ADD CONSTRAINT links_2_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_3
    ADD CONSTRAINT links_3_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_4
    ADD CONSTRAINT links_4_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_5
    ADD CONSTRAINT links_5_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_6
    ADD CONSTRAINT links_6_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.links_7
    ADD CONSTRAINT links_7_pkey PRIMARY KEY (key);
ALTER TABLE ONLY surehop_fixture.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY surehop_fixture.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (recipient);
ALTER TABLE ONLY surehop_fixture.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (name);
ALTER TABLE ONLY surehop_fixture.surehop_migrations
    ADD CONSTRAINT surehop_migrations_pkey PRIMARY KEY (version);
CREATE INDEX cache_by_expiry ON surehop_fixture.cache USING btree (expires_at);
CREATE INDEX click_writers_by_age ON surehop_fixture.click_writers USING btree (written_at);
CREATE INDEX deliveries_by_age ON surehop_fixture.deliveries USING btree (created_at, id);
CREATE INDEX deliveries_by_recipient ON surehop_fixture.deliveries USING btree (recipient, created_at, id);
CREATE INDEX failures_by_age ON surehop_fixture.deliveries USING btree (created_at, id) WHERE (status = 'failed'::text);
CREATE INDEX failures_by_recipient ON surehop_fixture.deliveries USING btree (recipient, created_at, id) WHERE (status = 'failed'::text);
CREATE INDEX jobs_by_time ON surehop_fixture.jobs USING btree (lane, run_at);
CREATE INDEX links_by_age ON ONLY surehop_fixture.links USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_0_created_at_id_idx ON surehop_fixture.links_0 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_by_expiry ON ONLY surehop_fixture.links USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_0_expires_at_id_idx ON surehop_fixture.links_0 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_by_fingerprint ON ONLY surehop_fixture.links USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_0_fingerprint_created_at_idx ON surehop_fixture.links_0 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_by_owner ON ONLY surehop_fixture.links USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_0_owner_created_at_id_idx ON surehop_fixture.links_0 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_1_created_at_id_idx ON surehop_fixture.links_1 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_1_expires_at_id_idx ON surehop_fixture.links_1 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_1_fingerprint_created_at_idx ON surehop_fixture.links_1 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_1_owner_created_at_id_idx ON surehop_fixture.links_1 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_2_created_at_id_idx ON surehop_fixture.links_2 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_2_expires_at_id_idx ON surehop_fixture.links_2 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_2_fingerprint_created_at_idx ON surehop_fixture.links_2 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_2_owner_created_at_id_idx ON surehop_fixture.links_2 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_3_created_at_id_idx ON surehop_fixture.links_3 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_3_expires_at_id_idx ON surehop_fixture.links_3 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_3_fingerprint_created_at_idx ON surehop_fixture.links_3 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_3_owner_created_at_id_idx ON surehop_fixture.links_3 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_4_created_at_id_idx ON surehop_fixture.links_4 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_4_expires_at_id_idx ON surehop_fixture.links_4 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_4_fingerprint_created_at_idx ON surehop_fixture.links_4 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_4_owner_created_at_id_idx ON surehop_fixture.links_4 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_5_created_at_id_idx ON surehop_fixture.links_5 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_5_expires_at_id_idx ON surehop_fixture.links_5 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_5_fingerprint_created_at_idx ON surehop_fixture.links_5 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_5_owner_created_at_id_idx ON surehop_fixture.links_5 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_6_created_at_id_idx ON surehop_fixture.links_6 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_6_expires_at_id_idx ON surehop_fixture.links_6 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_6_fingerprint_created_at_idx ON surehop_fixture.links_6 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_6_owner_created_at_id_idx ON surehop_fixture.links_6 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX links_7_created_at_id_idx ON surehop_fixture.links_7 USING btree (created_at, id) WHERE (NOT deleted);
CREATE INDEX links_7_expires_at_id_idx ON surehop_fixture.links_7 USING btree (expires_at, id) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_7_fingerprint_created_at_idx ON surehop_fixture.links_7 USING btree (fingerprint, created_at) WHERE (NOT deleted);
CREATE INDEX links_7_owner_created_at_id_idx ON surehop_fixture.links_7 USING btree (owner, created_at, id) WHERE (NOT deleted);
CREATE INDEX slots_by_expiry ON surehop_fixture.slots USING btree (expires_at) WHERE (expires_at IS NOT NULL);
ALTER INDEX surehop_fixture.click_days_pkey ATTACH PARTITION surehop_fixture.click_days_2026_01_pkey;
ALTER INDEX surehop_fixture.click_days_pkey ATTACH PARTITION surehop_fixture.click_days_2026_02_pkey;
ALTER INDEX surehop_fixture.click_days_pkey ATTACH PARTITION surehop_fixture.click_days_default_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_0_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_1_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_2_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_3_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_4_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_5_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_6_pkey;
ALTER INDEX surehop_fixture.click_totals_pkey ATTACH PARTITION surehop_fixture.click_totals_7_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_0_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_0_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_0_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_0_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_0_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_1_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_1_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_1_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_1_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_1_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_2_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_2_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_2_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_2_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_2_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_3_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_3_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_3_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_3_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_3_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_4_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_4_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_4_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_4_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_4_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_5_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_5_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_5_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_5_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_5_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_6_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_6_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_6_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_6_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_6_pkey;
ALTER INDEX surehop_fixture.links_by_age ATTACH PARTITION surehop_fixture.links_7_created_at_id_idx;
ALTER INDEX surehop_fixture.links_by_expiry ATTACH PARTITION surehop_fixture.links_7_expires_at_id_idx;
ALTER INDEX surehop_fixture.links_by_fingerprint ATTACH PARTITION surehop_fixture.links_7_fingerprint_created_at_idx;
ALTER INDEX surehop_fixture.links_by_owner ATTACH PARTITION surehop_fixture.links_7_owner_created_at_id_idx;
ALTER INDEX surehop_fixture.links_pkey ATTACH PARTITION surehop_fixture.links_7_pkey;
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.api_keys FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.click_totals FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.counters FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.deliveries FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.jobs FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.link_uses FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.links FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.outbox FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.preferences FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER commit_durably BEFORE INSERT OR UPDATE ON surehop_fixture.slots FOR EACH STATEMENT EXECUTE FUNCTION surehop_fixture.commit_durably();
CREATE TRIGGER index_changed_tags AFTER UPDATE ON surehop_fixture.links FOR EACH ROW WHEN (((old.settings -> 'tags'::text) IS DISTINCT FROM (new.settings -> 'tags'::text))) EXECUTE FUNCTION surehop_fixture.index_tags();
CREATE TRIGGER index_new_tags AFTER INSERT ON surehop_fixture.links FOR EACH ROW WHEN ((new.settings ? 'tags'::text)) EXECUTE FUNCTION surehop_fixture.index_tags();
