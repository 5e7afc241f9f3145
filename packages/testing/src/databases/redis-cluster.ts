import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import type { Redis } from 'ioredis'
import type { CertificateFiles } from '../processes/certificates.ts'
import { findFreePort } from '../processes/daemon.ts'
import { requireProgram } from '../processes/programs.ts'
import { createTempDirectory } from '../processes/temp-directory.ts'
import { DURABLE_REDIS, type LocalServer, startLocalServer } from './local-servers.ts'

const HOST = '127.0.0.1'
const MASTER_COUNT = 3
const SLOT_COUNT = 16_384
const CONVERGENCE_TIMEOUT_MS = 30_000

/** A certificate that is valid for `localhost`, and its authority. */
type NodeCertificate = CertificateFiles & { caFile: string }

interface ClusterNode extends LocalServer {
  id: string
  port: number
  busPort: number
  /** A connection to this node alone. */
  admin: Redis
}

/**
 * A slot migration in progress: MIGRATING on the source master, and IMPORTING on the destination.
 */
interface SlotMove {
  /** Migrates up to `count` keys. Resolves to false if none remained. */
  step(count: number): Promise<boolean>
  /** Migrates the remaining keys, and assigns the slot to the destination. */
  finish(): Promise<void>
}

/** Three temporary masters on loopback, with the slot ranges that `redis-cli` would assign. */
interface LocalCluster {
  /** Lists the three initial masters as seed nodes. */
  url: string
  /** The three initial masters, followed by the added nodes. */
  nodes: ClusterNode[]
  /** Adds a master without slots, or a replica of `master`. */
  addNode(master?: ClusterNode): Promise<ClusterNode>
  findSlotOwner(slot: number): Promise<ClusterNode>
  beginMove(slot: number, to: ClusterNode): Promise<SlotMove>
  /** Resolves once every node lists every other node and reports `cluster_state:ok`. */
  waitForConvergence(): Promise<void>
  stop(): Promise<void>
}

async function waitUntil(description: string, predicate: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + CONVERGENCE_TIMEOUT_MS
  while (!(await predicate())) {
    if (performance.now() > deadline)
      throw new Error(`Timed out after ${CONVERGENCE_TIMEOUT_MS} ms waiting until ${description}.`)
    await delay(25)
  }
}

async function startNode(
  password: string,
  settings: string[],
  certificate: NodeCertificate | undefined,
): Promise<ClusterNode> {
  const { Redis } = await import('ioredis')
  // By default the bus takes the port 10,000 higher, which may be in use or out of range.
  const [port, busPort] = await Promise.all([findFreePort(), findFreePort()])
  const config = {
    bind: HOST,
    port,
    requirepass: password,
    masterauth: password,
    save: '',
    'repl-diskless-sync-delay': 0,
    'cluster-enabled': 'yes',
    'cluster-port': busPort,
    'cluster-node-timeout': 2_000,
    'cluster-require-full-coverage': 'no',
    // Otherwise a master becomes a replica when its last slot is migrated.
    'cluster-allow-replica-migration': 'no',
    ...(certificate && {
      port: 0,
      'tls-port': port,
      'tls-cluster': 'yes',
      'tls-auth-clients': 'no',
      'tls-cert-file': certificate.certFile,
      'tls-key-file': certificate.keyFile,
      'tls-ca-cert-file': certificate.caFile,
    }),
  }
  const args = Object.entries(config).flatMap(([name, value]) => [`--${name}`, `${value}`])
  const server = await startLocalServer(
    `redis://:${password}@${HOST}:${port}`,
    createTempDirectory(),
    {
      program: requireProgram('redis'),
      args: [...args, ...settings],
      ready: /Ready to accept connections/,
    },
  )
  const tls = certificate && { ca: readFileSync(certificate.caFile), servername: 'localhost' }
  const admin = new Redis(server.url, { tls, retryStrategy: () => 25, maxRetriesPerRequest: 400 })
  admin.on('error', () => {})
  async function stop(): Promise<void> {
    admin.disconnect()
    await server.stop()
  }
  return { ...server, id: await admin.cluster('MYID'), port, busPort, admin, stop }
}

async function beginSlotMigration(
  slot: number,
  from: ClusterNode,
  to: ClusterNode,
  password: string,
): Promise<SlotMove> {
  await to.admin.cluster('SETSLOT', slot, 'IMPORTING', from.id)
  await from.admin.cluster('SETSLOT', slot, 'MIGRATING', to.id)

  async function step(count: number): Promise<boolean> {
    const keys = await from.admin.cluster('GETKEYSINSLOT', slot, count)
    if (keys.length === 0) return false
    const destination = [HOST, to.port, '', 0, CONVERGENCE_TIMEOUT_MS, 'AUTH', password]
    await from.admin.call('migrate', [...destination, 'KEYS', ...keys])
    return true
  }

  async function finish(): Promise<void> {
    await waitUntil(`slot ${slot} is empty`, async () => !(await step(1_000)))
    for (const node of [to, from]) await node.admin.cluster('SETSLOT', slot, 'NODE', to.id)
  }
  return { step, finish }
}

/** Needs Redis 7. Durable enough to be a store, unless `settings` says otherwise. With `certificate`, only TLS. */
export async function startRedisCluster(
  settings: string[] = DURABLE_REDIS,
  certificate?: NodeCertificate,
): Promise<LocalCluster> {
  const password = randomUUID()
  const nodes: ClusterNode[] = []

  async function joinNewNode(): Promise<ClusterNode> {
    const node = await startNode(password, settings, certificate)
    // Redis would resolve a collision of config epochs later, which could revert a slot migration.
    await node.admin.cluster('SET-CONFIG-EPOCH', nodes.length + 1)
    for (const { port, busPort } of nodes) {
      await node.admin.call('cluster', 'MEET', HOST, port, busPort)
    }
    nodes.push(node)
    return node
  }

  async function hasConverged({ admin }: ClusterNode): Promise<boolean> {
    const info = await admin.cluster('INFO')
    const nodeTable = String(await admin.cluster('NODES'))
    const isServing =
      info.includes('cluster_state:ok') && info.includes(`cluster_slots_ok:${SLOT_COUNT}`)
    return isServing && nodes.every(({ id }) => nodeTable.includes(id))
  }

  async function waitForConvergence(): Promise<void> {
    for (const node of nodes) await waitUntil('the cluster has converged', () => hasConverged(node))
  }

  async function findSlotOwner(slot: number): Promise<ClusterNode> {
    for (const node of nodes) {
      const ranges = await node.admin.cluster('SLOTS')
      const range = ranges.find(([first, last]) => first <= slot && slot <= last)
      if (range?.[2]?.[2] === node.id) return node
    }
    throw new Error(`No master claims slot ${slot}.`)
  }

  async function addNode(master?: ClusterNode): Promise<ClusterNode> {
    const node = await joinNewNode()
    await waitForConvergence()
    if (!master) return node
    await node.admin.cluster('REPLICATE', master.id)
    for (const { admin } of nodes) {
      const isReplicaKnown = async (): Promise<boolean> =>
        String(await admin.cluster('REPLICAS', master.id)).includes(node.id)
      await waitUntil('the replica is known', isReplicaKnown)
    }
    await waitUntil('the replica has caught up', async () =>
      (await node.admin.info('replication')).includes('master_link_status:up'),
    )
    return node
  }

  const getFirstSlot = (master: number): number => Math.round((master * SLOT_COUNT) / MASTER_COUNT)
  for (let master = 0; master < MASTER_COUNT; master++) {
    const { admin } = await joinNewNode()
    await admin.cluster('ADDSLOTSRANGE', getFirstSlot(master), getFirstSlot(master + 1) - 1)
  }
  await waitForConvergence()

  const [first, ...others] = nodes.map(({ port }) => `${HOST}:${port}`)
  return {
    url: `${certificate ? 'rediss' : 'redis'}+cluster://:${password}@${first}?${others.map((seed) => `node=${seed}`).join('&')}`,
    nodes,
    addNode,
    findSlotOwner,
    beginMove: async (slot, to) =>
      beginSlotMigration(slot, await findSlotOwner(slot), to, password),
    waitForConvergence,
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  }
}
