import { execSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { SUREHOP_BIN, TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, test, vi } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createClient, createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { OLD_URL } from '#support/shortener'

test('the first start prints a key and a curl line that works, and no later start shows the key', async () => {
  const cwd = createTestDirectory()
  const env = { SUREHOP_ADMIN_KEY: undefined, SUREHOP_LOG_LEVEL: 'debug' }
  const servers = await runConcurrently(3, () => startTestServer(env, { cwd }))
  const showing = servers.filter((server) => server.stdout().includes('surehop_'))
  expect(showing).toHaveLength(1)
  const [key] = /surehop_\w+/.exec(showing[0].stdout())
  const { code } = JSON.parse(
    execSync(`${/curl .*/.exec(showing[0].stdout())[0]} --silent --noproxy "*"`),
  )
  expect((await servers[0].visit(`/${code}`)).location).toBe('https://example.com/')
  expect(await runConcurrently(3, (i) => servers[i].stop())).toEqual([0, 0, 0])

  const restarted = await startTestServer(env, { cwd })
  expect((await createClient(restarted.url, key).api('GET', `/links/${code}`)).json.clicks).toBe(1)
  const logs = showing[0]
    .stderr()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(logs).toContainEqual(expect.objectContaining({ operation: 'createLink', status: 201 }))
  const files = readdirSync(join(cwd, 'data')).map((name) =>
    readFileSync(join(cwd, 'data', name), 'latin1'),
  )
  expect([restarted.stdout(), showing[0].stderr(), ...files].join()).not.toContain(key)
})

test('SIGTERM lets a partially received request finish', async () => {
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl() })
  const headers = {
    authorization: `Bearer ${TEST_ADMIN_KEY}`,
    'content-type': 'application/json',
    expect: '100-continue',
  }
  const slow = request(`${server.url}/api/v1/links`, { method: 'POST', headers })
  await once(slow, 'continue')
  const stopped = server.stop()
  await vi.waitFor(() => expect(server.stderr()).toContain('Stopping'), 10_000)
  server.child.kill('SIGINT')
  const [response] = await once(slow.end(JSON.stringify({ url: OLD_URL })), 'response')
  expect([response.resume().statusCode, await stopped]).toEqual([201, 0])
})

test('a failed start reports its cause', async () => {
  const running = await startTestServer({ SUREHOP_STORE: 'memory:' })
  expect(running.stderr()).toContain('The memory store keeps nothing')
  const port = new URL(running.url).port
  await expect(startTestServer({ SUREHOP_STORE: 'memory:', SUREHOP_PORT: port })).rejects.toThrow(
    'the port is in use',
  )
  await expect(startTestServer({ SUREHOP_COLOUR: 'red' })).rejects.toThrow(
    'code 1:\nSUREHOP_COLOUR is not a setting',
  )
})

test('the command rejects an older Node', () => {
  const older = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '24.1.0' })`
  const args = ['--import', older, SUREHOP_BIN, '--version']
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'Surehop needs Node 26 or later. This is v24.1.0.\n',
  })
})
