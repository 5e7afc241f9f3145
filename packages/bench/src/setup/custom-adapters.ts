import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  type Cache,
  type ClickSink,
  type CodeGenerator,
  type RateLimiter,
  type Store,
  SurehopError,
} from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { parseOptions } from '@surehop/core/runtime/validation.ts'
import {
  cacheOption,
  clicksOption,
  codesOption,
  limiterOption,
} from '@surehop/core/shortener/shortener-options.ts'
import { storeOption } from '@surehop/core/storage/store.ts'
import { z } from 'zod'
import { type Defer, withCleanup } from '../cleanup.ts'
import { createScopedDirectory } from './temporary.ts'

interface Adapters {
  store?: Store
  cache?: Cache
  codes?: CodeGenerator
  clicks?: ClickSink
  limiter?: RateLimiter
}

/** The adapter objects in a user's config file. Its other settings, and any URLs, are not used. */
export interface CustomAdapters {
  has(port: keyof Adapters): boolean
  storeSupportsLimits: boolean
  /** Imports the file again, so that each contender has its own adapter instances. */
  load(defer: Defer): Promise<Adapters>
  /** Creates a working directory whose config file gives `surehop serve` only these adapters. */
  createServerDirectory(defer: Defer): string
}

const adaptersSchema = z
  .object({
    store: storeOption,
    cache: cacheOption,
    codes: codesOption,
    clicks: clicksOption,
    limiter: limiterOption,
  })
  .partial()

/** Excludes `limiter`, because the custom limiter would reject the load. */
const SERVER_PORTS = ['store', 'cache', 'codes', 'clicks'] as const

export async function loadCustomAdapters(path: string): Promise<CustomAdapters> {
  if (!existsSync(path)) {
    throw new SurehopError('invalid-option', `--config: there is no file ${path}`)
  }
  const { href } = pathToFileURL(path)
  let loadCount = 0

  async function load(defer: Defer): Promise<Adapters> {
    const module = await import(`${href}?${loadCount++}`).catch((error: unknown) => {
      throw new SurehopError('invalid-option', `Cannot load ${path}: ${getRootMessage(error)}`)
    })
    const objects = Object.entries(Object(module.default)).filter(
      ([, value]) => typeof value !== 'string',
    )
    const adapters: Adapters = parseOptions(adaptersSchema, Object.fromEntries(objects))
    for (const adapter of Object.values(adapters)) defer(() => adapter?.close?.())
    return adapters
  }

  const exportedAdapters = await withCleanup(load)
  const has = (port: keyof Adapters): boolean => exportedAdapters[port] !== undefined
  if (!Object.values(exportedAdapters).some(Boolean)) {
    throw new SurehopError(
      'invalid-option',
      `${path} exports no adapter object as store, cache, codes, clicks or limiter. For a database's URL, use --database.`,
    )
  }
  return {
    has,
    storeSupportsLimits: exportedAdapters.store?.limits !== undefined,
    load,
    createServerDirectory(defer) {
      const directory = createScopedDirectory(defer)
      const ports = SERVER_PORTS.filter(has).map((port) => `${port}: custom.${port}`)
      const config = `import custom from ${JSON.stringify(href)}\nexport default { ${ports} }\n`
      writeFileSync(join(directory, 'surehop.config.mjs'), config)
      return directory
    },
  }
}
