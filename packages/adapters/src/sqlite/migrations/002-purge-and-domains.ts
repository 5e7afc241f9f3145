import type { Database } from 'better-sqlite3'
import { ANNOUNCED_EVENTS, DOMAINS_SLOT, getAnnouncementSlot } from '../../common/format-1.ts'

function purgeDeletedLinks(db: Database): void {
  for (const table of ['click_totals', 'click_days', 'link_uses']) {
    db.exec(`DELETE FROM ${table} WHERE key IN (SELECT key FROM links WHERE deleted)`)
  }
  db.function('announcement_slot', { deterministic: true }, getAnnouncementSlot)
  db.prepare(
    `DELETE FROM slots WHERE name IN (
       SELECT announcement_slot(event.value, links.id) FROM links CROSS JOIN json_each(?) AS event
       WHERE deleted
     )`,
  ).run(JSON.stringify(ANNOUNCED_EVENTS))
}

/** A key that starts with "?" has no code, and is not a link's. */
function recordDomains(db: Database): void {
  db.prepare(
    `INSERT OR REPLACE INTO slots (name, value)
     SELECT ?, json_group_array(domain ORDER BY domain)
     FROM (SELECT DISTINCT substr(key, instr(key, '?') + 1) AS domain FROM links WHERE instr(key, '?') > 1)
     HAVING count(*) > 0`,
  ).run(DOMAINS_SLOT)
}

export function upgradeToFormat2(db: Database): void {
  purgeDeletedLinks(db)
  recordDomains(db)
}
