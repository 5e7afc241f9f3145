import type { CodePool, Ranges } from '@surehop/core'
import type { Database } from 'better-sqlite3'
import type { Connection } from './connection.ts'

export interface IdWrites {
  reserveRange(name: string, count: number): number
  counters(): Record<string, number>
  addToPool(name: string, codes: readonly string[]): void
  takeFromPool(name: string, count: number): string[]
  getPoolSize(name: string): number
}

export function prepareIdWrites(db: Database): IdWrites {
  const advance = db
    .prepare<[string, number], number>(
      'INSERT INTO counters VALUES (?, ?) ON CONFLICT DO UPDATE SET next = next + excluded.next RETURNING next',
    )
    .pluck()
  const counters = db.prepare<[], [string, number]>('SELECT name, next FROM counters').raw()
  const add = db.prepare('INSERT OR IGNORE INTO code_pool VALUES (?, ?)')
  // Ordered by rowid, which is insertion order. The index would return the codes sorted.
  const take = db
    .prepare<[string, number], string>(
      `DELETE FROM code_pool
       WHERE rowid IN (SELECT rowid FROM code_pool WHERE +name = ? ORDER BY rowid LIMIT ?) RETURNING code`,
    )
    .pluck()
  const size = db.prepare<[string], number>('SELECT count(*) FROM code_pool WHERE name = ?').pluck()
  return {
    reserveRange: (name, count) => (advance.get(name, count) as number) - count,
    counters: () => Object.fromEntries(counters.all()),
    addToPool(name, codes) {
      for (const code of codes) add.run(name, code)
    },
    takeFromPool: (name, count) => take.all(name, count),
    getPoolSize: (name) => size.get(name) as number,
  }
}

export function createSqliteRanges({ writer }: Connection<IdWrites>): Ranges {
  return {
    reserve: (name, count) => writer.reserveRange(name, count),
    counters: () => writer.counters(),
  }
}

export function createSqliteCodePool({ writer }: Connection<IdWrites>): CodePool {
  return {
    add: (name, codes) => writer.addToPool(name, codes),
    take: (name, count) => writer.takeFromPool(name, count),
    size: (name) => writer.getPoolSize(name),
  }
}
