import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { CountryDatabase } from '@surehop/adapters/geo'

/** Where `surehop countries update` writes when `SUREHOP_COUNTRY_DATABASE` is not set. */
export const DOWNLOAD_PATH = 'data/countries.mmdb'

export interface CountryDatabaseInfo {
  path: string
  /** When the data was built, as YYYY-MM-DD in UTC. */
  date: string
  type: string
  description: string | undefined
}

/** Opens `configuredPath`, else the downloaded database, else the bundled one. */
export async function openCountryDatabase(
  configuredPath: string | undefined,
): Promise<CountryDatabase> {
  const { countryDatabase } = await import('@surehop/adapters/geo')
  return countryDatabase(configuredPath ?? (existsSync(DOWNLOAD_PATH) ? DOWNLOAD_PATH : undefined))
}

export async function downloadCountryDatabase(
  configuredPath: string | undefined,
  url: string | undefined,
): Promise<CountryDatabase> {
  const { updateCountryDatabase } = await import('@surehop/adapters/geo')
  return updateCountryDatabase(configuredPath ?? DOWNLOAD_PATH, { url })
}

export function describeCountryDatabase(database: CountryDatabase): CountryDatabaseInfo {
  const { path, builtAt, databaseType, description } = database
  return {
    path: resolve(path),
    date: builtAt.toISOString().slice(0, 10),
    type: databaseType,
    description,
  }
}
