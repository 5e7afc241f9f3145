import type { Comparison, Result, StoreSummary } from './run.ts'
import type { BenchContext } from './setup/context.ts'
import { MEMORY_STORE_NAME } from './setup/library-stores.ts'
import {
  measureMemoryProperties,
  measureStoreProperties,
  type StoreProperties,
} from './setup/store-properties.ts'

function getStoreProperties(
  name: string,
  { servers, scale }: BenchContext,
): Promise<StoreProperties> | StoreProperties {
  const database = servers.databases.find((candidate) => candidate.name === name)
  if (database) return measureStoreProperties(database, scale.linkCount)
  return name === MEMORY_STORE_NAME
    ? measureMemoryProperties(scale.linkCount)
    : { durability: 'not known to the bench' }
}

/** Builds one row for each store, from the read and create scenarios with 50 callers. */
export async function summarizeStores(
  context: BenchContext,
  reads: Comparison,
  creates: Comparison,
): Promise<StoreSummary[]> {
  const rows = []
  for (const [i, { name, perSecond, problems }] of reads.results.entries()) {
    const writeResult = creates.results[i] as Result
    const failed = problems.length + writeResult.problems.length > 0
    rows.push({
      name: failed ? `${name} (FAILED)` : name,
      readsPerSecond: perSecond,
      createsPerSecond: writeResult.perSecond,
      ...(await getStoreProperties(name, context)),
    })
  }
  return rows
}
