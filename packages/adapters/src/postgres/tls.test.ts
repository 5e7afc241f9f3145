import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { dirname, join } from 'node:path'
import { startPostgres } from '@surehop/testing/databases'
import { createTestAuthority, startTcpProxy } from '@surehop/testing/processes'
import pg from 'pg'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { createLink } from '../conformance/check.ts'
import { postgresCache, postgresStore } from './index.ts'
import { createPoolFactory } from './pools.ts'
import { createQueryRunner } from './queries.ts'

const SSL_REQUEST_CODE = 80_877_103
const HBA_RULES = `
host all by_password 127.0.0.1/32 password
host all by_md5 127.0.0.1/32 md5
host all by_trust 127.0.0.1/32 trust
hostssl all by_cert 127.0.0.1/32 cert
host all surehop 127.0.0.1/32 scram-sha-256
`

describeWith('postgres', 'openssl')('Postgres over TLS', () => {
  let authority
  let server
  let admin
  beforeAll(async () => {
    authority = createTestAuthority()
    const { certFile, keyFile } = authority.issueCertificate('server', 'DNS:localhost')
    const directory = dirname(certFile)
    writeFileSync(join(directory, 'hba.conf'), HBA_RULES)
    server = await startPostgres([
      ...['ssl=on', `ssl_cert_file=${certFile}`, `ssl_key_file=${keyFile}`],
      ...[`ssl_ca_file=${authority.caFile}`, `hba_file=${directory}/hba.conf`],
    ])
    admin = new pg.Pool({ connectionString: server.url })
    const { password } = new URL(server.url)
    await admin.query(`
      SET password_encryption = 'md5';
      CREATE USER by_password SUPERUSER PASSWORD '${password}';
      CREATE USER by_md5 SUPERUSER PASSWORD '${password}';
      CREATE USER by_trust SUPERUSER;
      CREATE USER by_cert SUPERUSER`)
  })
  afterAll(async () => {
    await admin.end()
    await server.stop()
    authority.remove()
  })

  /** `CA` in `query` stands for the path of the test authority. */
  function getUrl(query, urlParts = {}) {
    const search = query.replace('=CA', `=${authority.caFile}`)
    return Object.assign(new URL(server.url), { hostname: 'localhost', search }, urlParts).href
  }

  async function isEncrypted(url) {
    const pool = (await createPoolFactory(url, 'primary'))(1, 10_000)
    const sql = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'
    return (await pool.query(sql).finally(() => pool.end())).rows[0].ssl
  }

  test.each(['allow', 'prefer', 'require', 'verify-ca', 'verify-full'])(
    'sslmode=%s verifies the authority and the host name',
    async (mode) => {
      const query = `sslmode=${mode}&sslrootcert=CA`
      expect(await isEncrypted(getUrl(query))).toBe(true)
      await expect(isEncrypted(getUrl(`sslmode=${mode}`))).rejects.toThrow('self-signed')
      await expect(isEncrypted(getUrl(query, { hostname: '127.0.0.1' }))).rejects.toThrow(
        'altnames',
      )
    },
  )

  test('skips encryption or verification only on request', async () => {
    expect(await isEncrypted(getUrl(''))).toBe(false)
    expect(await isEncrypted(getUrl('sslmode=disable'))).toBe(false)
    expect(await isEncrypted(getUrl('sslmode=no-verify'))).toBe(true)
    expect(await isEncrypted(getUrl('sslmode=require&uselibpqcompat=true'))).toBe(true)
    const query = 'sslmode=verify-ca&sslrootcert=CA&uselibpqcompat=true'
    expect(await isEncrypted(getUrl(query, { hostname: '127.0.0.1' }))).toBe(true)
  })

  test("sslrootcert=system verifies against the system's authorities", async () => {
    const migrate = (url) =>
      createCli({ SUREHOP_STORE: url, SSL_CERT_FILE: authority.caFile })('migrate')
    const { certFile, keyFile } = authority.issueCertificate('by_cert', 'DNS:client.test')
    const clientQuery = `sslrootcert=system&sslcert=${certFile}&sslkey=${keyFile}`
    const [bound, byCertificate, wrongHost] = await Promise.all([
      migrate(getUrl('sslmode=require&sslrootcert=system&channel_binding=require')),
      migrate(getUrl(clientQuery, { username: 'by_cert' })),
      migrate(getUrl('sslrootcert=system', { hostname: '127.0.0.1' })),
    ])
    expect(bound).toMatchObject({ stdout: 'The store is up to date.\n', stderr: '' })
    expect(byCertificate).toMatchObject({ stdout: 'The store is up to date.\n', stderr: '' })
    expect(wrongHost.stderr).toContain('altnames')
    await expect(postgresStore(getUrl('sslrootcert=system'))).rejects.toThrow('self-signed')
  })

  test('channel_binding=require accepts only SCRAM-SHA-256-PLUS', async () => {
    const query = 'sslrootcert=CA&channel_binding=require'
    expect(await isEncrypted(getUrl(query))).toBe(true)
    for (const [username, reason] of [
      ['by_password', 'requested a cleartext password'],
      ['by_md5', 'requested an MD5 password'],
      ['by_trust', 'accepted the connection without it'],
    ]) {
      await expect(isEncrypted(getUrl(query, { username }))).rejects.toThrow(reason)
      const preferUrl = getUrl('sslrootcert=CA&channel_binding=prefer', { username })
      expect(await isEncrypted(preferUrl)).toBe(true)
    }
    await expect(isEncrypted(getUrl('channel_binding=require'))).rejects.toThrow('self-signed')
    await expect(isEncrypted(getUrl('channel_binding=require&ssl=0'))).rejects.toThrow(
      'offered only SCRAM-SHA-256.',
    )
  })

  test('channel_binding=require does not send a cleartext password', async () => {
    const { port, password } = new URL(server.url)
    const chunks = []
    const recorder = createServer((socket) => socket.on('data', (chunk) => chunks.push(chunk)))
    const proxy = await closeAfterTest(startTcpProxy(Number(port), recorder))
    const urlParts = { username: 'by_password', port: proxy.port }
    await expect(isEncrypted(getUrl('channel_binding=require&ssl=0', urlParts))).rejects.toThrow()
    await waitUntil(() => proxy.sockets[0].closed)
    expect(Buffer.concat(chunks).includes('by_password')).toBe(true)
    expect(Buffer.concat(chunks).includes(password)).toBe(false)
  })

  test('the cache and the replicas use the same parameters', async () => {
    const query = 'sslrootcert=CA&channel_binding=require'
    const unboundUrl = getUrl(query, { username: 'by_password' })
    const cache = await closeAfterTest(postgresCache(getUrl(query)))
    await cache.set([{ key: 'key', value: 'value' }], 60_000)
    expect(await cache.get(['key'])).toEqual(['value'])
    await expect(postgresCache(unboundUrl)).rejects.toThrow('channel_binding=require')

    const replicas = [getUrl(query), unboundUrl, getUrl('sslrootcert=system')]
    const store = await closeAfterTest(postgresStore(getUrl(query), { replicas }))
    const link = createLink()
    await store.insert([link])
    const results = await Promise.allSettled(store.replicas.map((each) => each.get([link.key])))
    expect(results).toMatchObject([
      { value: { records: [link] } },
      { reason: { cause: { message: expect.stringContaining('channel_binding=require') } } },
      { reason: { cause: { message: expect.stringContaining('self-signed') } } },
    ])
  })

  test.each([
    ['sslrootcert=CA', true],
    ['sslmode=disable', false],
  ])('a timeout cancels the statement, with the encryption of %s', async (query, usesTls) => {
    const requestCodes = []
    const recorder = createServer((socket) =>
      socket.once('data', (chunk) => requestCodes.push(chunk.readInt32BE(4))),
    )
    const proxy = await closeAfterTest(startTcpProxy(Number(new URL(server.url).port), recorder))
    const pool = (await createPoolFactory(getUrl(query, { port: proxy.port }), 'primary'))(
      1,
      10_000,
    )
    await expect(createQueryRunner(pool, 300)('SELECT pg_sleep(600)')).rejects.toThrow()
    const sleepers = `SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'`
    await waitUntil(async () => (await admin.query(sleepers)).rowCount === 0)
    await pool.end()
    expect(requestCodes.map((code) => code === SSL_REQUEST_CODE)).toEqual([usesTls, usesTls])
  })

  test.each([
    ['channel_binding=required', 'must be disable, prefer or require'],
    ['channel_binding=require&sslmode=disable', 'needs TLS'],
    ['sslrootcert=system&sslmode=disable', 'needs sslmode=verify-full'],
    ['sslrootcert=system&sslmode=no-verify', 'needs sslmode=verify-full'],
    ['sslrootcert=system&sslmode=require&uselibpqcompat=true', 'needs sslmode=verify-full'],
    ['sslrootcert=system&sslcert=missing.pem', 'missing.pem'],
    ['sslcrl=revoked.pem', 'sslcrl=revoked.pem demands a check'],
    ['require_auth=scram-sha-256', 'require_auth=scram-sha-256 demands a check'],
    ['gssencmode=require', 'gssencmode=require demands a check'],
  ])('rejects %s', async (query, message) => {
    await expect(postgresStore(getUrl(query))).rejects.toMatchObject({
      code: 'invalid-option',
      message: expect.stringContaining(message),
    })
  })
})
