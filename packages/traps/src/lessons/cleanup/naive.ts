import { openPostgres } from '@surehop/testing/sql'

/** One statement is one transaction. If it is interrupted, all of its work is rolled back. */
export async function deleteAtOnce(
  url: string,
  name: string,
  onProgress: (linkCount: number) => void,
): Promise<void> {
  if (url.startsWith('postgres')) {
    const sql = await openPostgres(url, name)
    await sql.query('DELETE FROM links WHERE expires_at < $1', Date.now())
    return sql.close()
  }
  const db = new (await import('better-sqlite3')).default(name)
  // Only for the lesson: counts the scanned rows, so that the job can be killed partway.
  let linkCount = 0
  db.function('report_progress', () => {
    onProgress(++linkCount)
    return 1
  })
  db.prepare('DELETE FROM links WHERE expires_at < ? AND report_progress()').run(Date.now())
}
