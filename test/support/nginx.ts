import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  findFreePort,
  findProgram,
  getUnprivilegedUser,
  REPOSITORY,
  startDaemon,
} from '@surehop/testing/processes'
import { createClient, createSqliteUrl, createTestDirectory, startTestServer } from './http.ts'
import { closeAfterTest } from './servers.ts'

const PURGE_MODULE = '/usr/lib/nginx/modules/ngx_http_cache_purge_module.so'
export const canPurge = existsSync(PURGE_MODULE)

const readDeployFile = (name) => readFileSync(join(REPOSITORY, 'deploy', name), 'utf8')

/** The offset of `valid_sec`, the expiry in Unix seconds, in the header of an nginx cache file. */
const EXPIRY_OFFSET = 8

/** Has the effect on the cache of advancing nginx's clock by `ageMs`, rounded down to seconds. */
function ageCacheFiles(cacheDirectory, ageMs) {
  for (const path of globSync(join(cacheDirectory, '*'))) {
    const bytes = readFileSync(path)
    const expiry = bytes.readBigInt64LE(EXPIRY_OFFSET)
    bytes.writeBigInt64LE(expiry - BigInt(Math.floor(ageMs / 1_000)), EXPIRY_OFFSET)
    writeFileSync(path, bytes)
  }
}

/** A server behind the configuration that we ship, with only its ports and its directory changed. */
export async function startBehindNginx(getSettings) {
  const [port, purgePort, directory] = [
    await findFreePort(),
    await findFreePort(),
    createTestDirectory(),
  ]
  const url = `http://127.0.0.1:${port}`
  const settings = getSettings({ url, purgeUrl: `http://127.0.0.1:${purgePort}` })
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), ...settings })

  const site = (readDeployFile('nginx.conf') + (canPurge ? readDeployFile('nginx-purge.conf') : ''))
    .replaceAll('127.0.0.1:3000', new URL(server.url).host)
    .replaceAll('127.0.0.1:8081', `127.0.0.1:${purgePort}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace('/var/cache/surehop-nginx', 'cache')
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  writeFileSync(
    join(directory, 'nginx.conf'),
    `${canPurge ? `load_module ${PURGE_MODULE};` : ''}
    daemon off; pid nginx.pid; error_log stderr notice;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ${site}
    }`,
  )
  await closeAfterTest(
    startDaemon({
      ...getUnprivilegedUser(directory),
      program: findProgram('nginx'),
      args: ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'],
      cwd: directory,
      ready: /start worker process/,
      quitSignal: 'SIGTERM',
    }),
  )
  const ageCache = (ageMs) => ageCacheFiles(join(directory, 'cache'), ageMs)
  return { url, server, settings, ageCache, ...createClient(url) }
}
