// The command itself. A whole run that passes is a step of CI, and is not repeated here.

import { spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { listProcessTree, REPOSITORY } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { runNode } from '#support/cli'
import { createTestDirectory } from '#support/http'
import { waitUntil } from '#support/load'
import { describeWith } from '#support/servers'
import { checkHistory } from '../packages/soak/src/check/check.ts'
import { listFailures } from '../packages/soak/src/check/result.ts'
import { readHistory } from '../packages/soak/src/history/history.ts'

/** The first fault round of this seed freezes Postgres, and is too long for a run of eight seconds. */
const SEED = '3'

const BROKEN_STORE = `
import { postgresStore } from '${pathToFileURL(join(REPOSITORY, 'dist/postgres.js'))}'

const store = await postgresStore(process.env.SOAK_POSTGRES_URL)
const doubleClicks = (link) => ({ ...link, clicks: 2 * link.clicks })

export default {
  store: {
    ...store,
    // G1 and G2: it drops some links, and reports every insert as successful.
    async insert(links) {
      const kept = links.filter((link) => !link.url.endsWith('7'))
      if (kept.length > 0) await store.insert(kept)
      return links.map(() => true)
    },
    // G3: its log hides which link was edited.
    async changes(after, partition) {
      const { start, changes } = await store.changes(after, partition)
      return { start, changes: changes.map((change) => ({ ...change, key: 'hidden' })) }
    },
    // G4: it doubles the clicks.
    clicks: {
      ...store.clicks,
      write: (batch) => store.clicks.write({ ...batch, links: batch.links.map(doubleClicks) }),
    },
    // G5: no click is ever consumed.
    uses: { ...store.uses, take: async (claims) => claims.map(() => 0) },
  },
}`

function spawnSoak(args, env) {
  const running = runNode([join(REPOSITORY, 'packages/soak/dist/main.js'), ...args], { env })
  onTestFinished(() => running.child.kill())
  return running
}

/** Returns the `ps` state letter of each process that has not exited. T means frozen. */
function getProcessStates(pids) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' })
  return stdout.match(/^[^Z\s]/gm) ?? []
}

test.skipIf(process.platform === 'win32')(
  'prints installation instructions for a missing server',
  async () => {
    const { code, stderr } = await spawnSoak([], { TEST_SERVER_PATH: createTestDirectory() })
    expect(code).toBe(2)
    expect(stderr).toMatch(/apt install postgresql.*\n.*apt install redis-server/)
  },
)

test.each([
  [['--seconds', 'ten'], 'whole number'],
  [['--check', 'no-such-history.jsonl'], 'no such file'],
  [['--check', join(REPOSITORY, 'LICENSE')], 'Cannot read'],
])('rejects %j', async (args, message) => {
  expect(await spawnSoak(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
})

describeWith('postgres', 'redis')('with real servers', () => {
  test('catches a store that breaks each of G1 to G5, and again from the saved history', async () => {
    const directory = createTestDirectory()
    const [config, history] = [join(directory, 'surehop.config.mjs'), join(directory, 'soak.jsonl')]
    writeFileSync(config, BROKEN_STORE)
    const run = await spawnSoak([
      '--seconds',
      '8',
      '--seed',
      SEED,
      '--config',
      config,
      '--history',
      history,
    ])
    expect(run.code).toBe(1)
    const [g1, g2, g3, g4, g5] = run.stdout.split('\n\n')
    expect(g1).toMatch(/^FAILED {2}G1.*One code was assigned to/s)
    expect(g2).toMatch(/^FAILED {2}G2.*is lost/s)
    expect(g3).toMatch(/^FAILED {2}G3/)
    // The report shows only the first few, which may all be about the dropped links.
    const failures = checkHistory(await readHistory(history)).flatMap(listFailures)
    expect(failures.join()).toMatch(/ignores (edit|disable)/)
    expect(g4).toMatch(/^FAILED {2}G4.*clicks, and should have/s)
    expect(g5).toMatch(/^FAILED {2}G5.*passed a limit of/s)
    expect(await spawnSoak(['--check', history])).toMatchObject({ code: 1, stdout: run.stdout })
  }, 180_000)

  test('leaves no process and no file when it is interrupted while Postgres is frozen', async () => {
    const tempDirectory = createTestDirectory()
    // Under root, Postgres runs as another user.
    chmodSync(tempDirectory, 0o755)
    const history = join(createTestDirectory(), 'soak.jsonl')
    const running = spawnSoak(['--seed', SEED, '--history', history], { TMPDIR: tempDirectory })
    const descendantPids = await waitUntil(() => {
      // Postgres has children of its own.
      const pids = listProcessTree(running.child.pid).slice(1).flatMap(listProcessTree)
      const frozen = getProcessStates(pids).filter((state) => state === 'T')
      return frozen.length > 3 && pids
    })
    running.child.kill('SIGINT')
    expect((await running).code).toBe(130)
    await waitUntil(() => getProcessStates(descendantPids).length === 0)
    expect(readdirSync(tempDirectory)).toEqual([])
  }, 120_000)
})
