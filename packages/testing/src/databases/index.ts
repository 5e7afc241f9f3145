export {
  DURABLE_REDIS,
  type LocalServer,
  startPgBouncer,
  startPostgres,
  startRedis,
} from './local-servers.ts'
export { startPostgresReplica } from './postgres-replica.ts'
export { startRedisCluster } from './redis-cluster.ts'
export {
  getInstallHint,
  provideServer,
  type RealServer,
  type ServerKind,
  URL_VARIABLES,
} from './servers.ts'
export { createTempStore, openByUrl, type TempStore } from './temp-store.ts'
