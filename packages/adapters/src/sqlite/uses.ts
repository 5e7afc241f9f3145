import type { UseClaim, Uses } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import { type Connection, createBatchReader } from './connection.ts'

export interface UseWrites {
  takeUses(claims: readonly UseClaim[]): number[]
  deleteUses(keys: readonly string[]): void
}

function createUseReader(db: Database): (key: string) => number {
  const select = db.prepare<[string], number>('SELECT used FROM link_uses WHERE key = ?').pluck()
  return (key) => select.get(key) ?? 0
}

export function prepareUseWrites(db: Database): UseWrites {
  const read = createUseReader(db)
  const put = db.prepare('INSERT OR REPLACE INTO link_uses VALUES (?, ?)')
  const remove = db.prepare('DELETE FROM link_uses WHERE key = ?')
  return {
    deleteUses(keys) {
      for (const key of keys) remove.run(key)
    },
    takeUses: (claims) =>
      claims.map(({ key, count, limit }) => {
        const before = read(key)
        if (before < limit) put.run(key, Math.min(before + count, limit))
        return before
      }),
  }
}

export function createSqliteUses({ db, writer }: Connection<UseWrites>): Uses {
  return {
    take: (claims) => writer.takeUses(claims),
    delete: (keys) => writer.deleteUses(keys),
    read: createBatchReader(db, createUseReader(db)),
  }
}
