import { ANNOUNCED_EVENTS, DOMAINS_SLOT } from '../../common/format-1.ts'

function buildDeletedLinkPurge(schema: string): string[] {
  const deletions = ['click_totals', 'click_days', 'link_uses'].map(
    (table) =>
      `DELETE FROM ${schema}.${table} WHERE key IN (SELECT key FROM ${schema}.links WHERE deleted)`,
  )
  // `getAnnouncementSlot` in SQL: 22 base64url characters of the SHA-256 of `["event","id"]`.
  const hash = `sha256(convert_to(array_to_json(ARRAY[event, id])::text, 'UTF8'))`
  const slotName = `'announced:' || translate(left(encode(${hash}, 'base64'), 22), '+/', '-_')`
  return [
    ...deletions,
    `DELETE FROM ${schema}.slots WHERE name IN (
      SELECT ${slotName} FROM ${schema}.links, unnest('{${ANNOUNCED_EVENTS.join(',')}}'::text[]) AS event
      WHERE deleted
    )`,
  ]
}

/** A key that starts with "?" has no code, and is not a link's. */
function buildDomainsSlot(schema: string): string {
  return `
    INSERT INTO ${schema}.slots (name, value)
    SELECT '${DOMAINS_SLOT}', array_to_json(array_agg(domain ORDER BY domain))::text
    FROM (
      SELECT DISTINCT substr(key, strpos(key, '?') + 1) AS domain FROM ${schema}.links
      WHERE strpos(key, '?') > 1
    ) AS domains
    HAVING count(*) > 0
    ON CONFLICT (name) DO UPDATE SET value = excluded.value`
}

/**
 * Postgres refuses to update a published table that has no replica identity. These tables have one
 * row, whose other columns change, so the key is a constant.
 */
function buildPrimaryKeys(schema: string): string[] {
  return ['click_fold', 'change_counter'].map(
    (table) =>
      `ALTER TABLE ${schema}.${table} ADD singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton)`,
  )
}

export function buildFormat2Upgrade(schema: string): string[] {
  return [
    ...buildDeletedLinkPurge(schema),
    buildDomainsSlot(schema),
    // Last, because its locks block the edits of running instances until the commit.
    ...buildPrimaryKeys(schema),
  ]
}
