import type { ConnectionOptions } from 'node:tls'
import { SurehopError } from '@surehop/core'
import type { Cluster, Redis } from 'ioredis'
import { loadDriver } from '../common/driver.ts'
import { CLUSTER_OPTIONS, ClusterRoute } from './cluster-route.ts'
import type { Route } from './route.ts'
import { SINGLE_OPTIONS, SingleRoute } from './single-route.ts'
import { addServername, resolveTlsOptions, TLS_PARAMETERS } from './tls.ts'

/**
 * A `redis://`, `rediss://`, `redis+cluster://` or `rediss+cluster://` URL, or your own ioredis
 * client or `Cluster`, which is never closed.
 */
export type RedisTarget = string | Redis | Cluster

const DEFAULT_PORT = 6379

const createOptionError = (message: string): SurehopError =>
  new SurehopError('invalid-option', message)

const isCluster = (url: URL): boolean => url.protocol.endsWith('+cluster:')

export function parseTarget(target: RedisTarget): URL | Redis | Cluster {
  if (typeof target !== 'string' && 'defineCommand' in Object(target)) return target
  const url = typeof target === 'string' ? URL.parse(target) : null
  if (!url || !/^rediss?(\+cluster)?:$/.test(url.protocol)) {
    throw createOptionError(
      'Redis needs a redis:// or rediss:// URL, or an ioredis client. For a cluster, write ' +
        'redis+cluster://HOST:PORT?node=HOST:PORT or rediss+cluster://…',
    )
  }
  if (/%(?![\da-f]{2})/i.test(url.username + url.password)) {
    throw createOptionError('In the password of a Redis URL, write % as %25.')
  }
  return url
}

/** The parameters of a URL that are options, and no part of its address. */
export function getUrlOptions(url: URL): Record<string, string> {
  const addressParameters = ['family', ...TLS_PARAMETERS, ...(isCluster(url) ? ['node'] : [])]
  return Object.fromEntries(
    [...url.searchParams].filter(([name]) => !addressParameters.includes(name)),
  )
}

const parseHost = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '')

function parseSeed(address: string): { host: string; port: number } {
  const url = URL.parse(`redis://${address}`)
  if (!url?.hostname || url.host !== address) {
    throw createOptionError('Write each node of a Redis Cluster as HOST:PORT.')
  }
  return { host: parseHost(url), port: Number(url.port || DEFAULT_PORT) }
}

async function createRouteFromUrl(
  url: URL,
  tlsOverrides: ConnectionOptions | undefined,
): Promise<Route> {
  const tls = resolveTlsOptions(url, tlsOverrides)
  const { Cluster, Redis } = await loadDriver('ioredis', () => import('ioredis'))
  if (!isCluster(url)) {
    const options = { ...SINGLE_OPTIONS, tls: tls && addServername(tls, parseHost(url)) }
    return new SingleRoute(new Redis(url.href, options), true)
  }
  if (!/^(\/0?)?$/.test(url.pathname))
    throw createOptionError('A Redis Cluster has only database 0.')
  const seeds = [url.host, ...url.searchParams.getAll('node')].map(parseSeed)
  const cluster = new Cluster(seeds, {
    ...CLUSTER_OPTIONS,
    // Host names are not resolved here, so certificates match and one DNS failure does not affect
    // other seeds.
    dnsLookup: (name, done) => done(null, name),
    redisOptions: {
      ...CLUSTER_OPTIONS.redisOptions,
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      family: Number(url.searchParams.get('family')),
      tls,
    },
  })
  return new ClusterRoute(cluster)
}

export async function createRoute(
  target: URL | Redis | Cluster,
  tls: ConnectionOptions | undefined,
): Promise<Route> {
  if (target instanceof URL) return createRouteFromUrl(target, tls)
  if (tls)
    throw createOptionError(
      'tls: needs a URL. Set the TLS options of an ioredis client on that client.',
    )
  if (!target.isCluster) return new SingleRoute(target as Redis, false)
  if (target.options.keyPrefix) {
    throw createOptionError('Pass a Cluster without a "keyPrefix", and use the option "prefix".')
  }
  return ClusterRoute.fromClient(target as Cluster)
}
