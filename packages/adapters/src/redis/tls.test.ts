import { readFileSync } from 'node:fs'
import { createServer } from 'node:tls'
import { DURABLE_REDIS, startRedis, startRedisCluster } from '@surehop/testing/databases'
import { createTestAuthority, findFreePort, startTcpProxy } from '@surehop/testing/processes'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { closeAfterTest, describeWith } from '#support/servers'
import { createLink } from '../conformance/check.ts'
import { connectOptional } from './connect.ts'
import { redisCache, redisJobs, redisStore } from './index.ts'

async function expectWorkingStore(url, options) {
  const store = await closeAfterTest(redisStore(url, options))
  const link = createLink()
  expect(await store.insert([link])).toEqual([true])
  expect(await store.get([link.key])).toEqual([link])
  const jobs = await closeAfterTest(redisJobs(url, options))
  await jobs.add(link.id, [{ id: 'job', runAt: 0 }], 0)
  expect(await jobs.take(link.id, 1, 1_000)).toMatchObject([{ id: 'job' }])
}

describeWith('redis', 'openssl')('Redis over TLS', () => {
  let authority
  let certificate
  let caParameter
  beforeAll(() => {
    authority = createTestAuthority()
    certificate = authority.issueCertificate('server', 'DNS:localhost')
    caParameter = `tlsCaFile=${encodeURIComponent(authority.caFile)}`
  })
  afterAll(() => authority.remove())

  async function startTlsRedis(authClients) {
    const port = await findFreePort()
    const server = await closeAfterTest(
      startRedis([
        ...DURABLE_REDIS,
        ...['--tls-port', `${port}`, '--tls-auth-clients', authClients],
        ...['--tls-cert-file', certificate.certFile, '--tls-key-file', certificate.keyFile],
        ...['--tls-ca-cert-file', authority.caFile],
      ]),
    )
    return (host) => `rediss://:${new URL(server.url).password}@${host}:${port}`
  }

  test('verifies the authority and the host name', async () => {
    const getUrl = await startTlsRedis('no')
    await expectWorkingStore(`${getUrl('localhost')}?${caParameter}`)
    await expectWorkingStore(getUrl('localhost'), { tls: { ca: readFileSync(authority.caFile) } })
    await expectWorkingStore(`${getUrl('127.0.0.1')}?${caParameter}&tlsServername=localhost`)
    await expectWorkingStore(`${getUrl('127.0.0.1')}?tlsRejectUnauthorized=false`)
    await expect(redisStore(getUrl('localhost'))).rejects.toThrow('self-signed certificate')
    await expect(redisStore(getUrl('localhost'), { tls: {} })).rejects.toThrow('self-signed')
    await expect(redisStore(`${getUrl('127.0.0.1')}?${caParameter}`)).rejects.toThrow('altnames')
  })

  test('presents a client certificate', async () => {
    const url = `${(await startTlsRedis('yes'))('localhost')}?${caParameter}`
    const { certFile, keyFile } = authority.issueCertificate('client', 'DNS:client.test')
    await expectWorkingStore(
      `${url}&${new URLSearchParams({ tlsCertFile: certFile, tlsKeyFile: keyFile })}`,
    )
    await expect(redisStore(url)).rejects.toThrow('Cannot open Redis')
  })

  test('sends SNI on every connection, and none for an IP address', async () => {
    const { port, password } = new URL((await closeAfterTest(startRedis())).url)
    const { certFile, keyFile } = authority.issueCertificate('proxy', 'DNS:localhost,IP:127.0.0.1')
    const server = createServer({ cert: readFileSync(certFile), key: readFileSync(keyFile) })
    const proxy = await closeAfterTest(startTcpProxy(Number(port), server))
    const getUrl = (host) => `rediss://:${password}@${host}:${proxy.port}?${caParameter}`
    await closeAfterTest(redisCache(getUrl('localhost'), { waitForReplicas: 1 }))
    await closeAfterTest(redisCache(getUrl('127.0.0.1')))
    expect(proxy.sockets.map(({ servername }) => servername)).toEqual([
      'localhost',
      'localhost',
      false,
    ])
  })

  test('verifies each cluster node against the name or address that it announces', async () => {
    const cluster = await closeAfterTest(
      startRedisCluster(DURABLE_REDIS, { ...certificate, caFile: authority.caFile }),
    )
    const untrustedUrl = cluster.url.replaceAll('127.0.0.1', 'localhost')
    const url = `${untrustedUrl}&${caParameter}`
    await expect(redisStore(untrustedUrl)).rejects.toThrow('certificates')
    await expect(redisStore(url)).rejects.toThrow('altnames')
    await expectWorkingStore(`${url}&tlsServername=localhost`)

    for (const { admin } of cluster.nodes) {
      await admin.config('SET', 'cluster-announce-hostname', 'localhost')
      await admin.config('SET', 'cluster-preferred-endpoint-type', 'hostname')
    }
    for (const { admin } of cluster.nodes) {
      const getHosts = async () => (await admin.cluster('SLOTS')).map((range) => range[2][0])
      await expect.poll(getHosts, { timeout: 30_000 }).toEqual(Array(3).fill('localhost'))
    }
    await expectWorkingStore(untrustedUrl, { tls: { ca: readFileSync(authority.caFile) } })
    const connection = await closeAfterTest(connectOptional(url, {}))
    const servernames = await connection.queryMasters(async ({ stream }) => stream.servername)
    expect(servernames).toEqual(Array(3).fill('localhost'))
  })

  test('rejects TLS settings that are invalid or would have no effect', async () => {
    const address = `127.0.0.1:${await findFreePort()}`
    const certParameter = `tlsCertFile=${certificate.certFile}`
    for (const [target, options, message] of [
      [`redis://${address}?${caParameter}`, {}, 'tlsCaFile: needs a rediss://'],
      [`redis+cluster://${address}`, { tls: {} }, 'tls: needs a rediss://'],
      [`redis://${address}?tls=true`, {}, 'tls: must be an object'],
      [new Redis({ lazyConnect: true }), { tls: {} }, 'tls: needs a URL'],
      [`rediss://${address}?tlsCaFile=missing.pem`, {}, 'tlsCaFile: cannot read "missing.pem"'],
      [`rediss://${address}?tlsCaFile=package.json`, {}, 'not in PEM format'],
      [`rediss://${address}?${certParameter}`, {}, 'must both be set'],
      [`rediss://${address}?${certParameter}&tlsKeyFile=${authority.caFile}`, {}, 'are invalid'],
      [`rediss://${address}?tlsServername=127.0.0.1`, {}, 'must be a host name'],
      [`rediss://${address}?tlsRejectUnauthorized=no`, {}, 'tlsRejectUnauthorized'],
    ]) {
      await expect(redisCache(target, options), message).rejects.toMatchObject({
        code: 'invalid-option',
        message: expect.stringContaining(message),
      })
    }
  })
})
