import assert from 'node:assert/strict'
import {
  type DeliveryQuery,
  type DeliveryRow,
  type NotificationStore,
  PREFERENCES_CHANGED,
  type Store,
} from '@surehop/core'
import { createChangePoller } from './changes.ts'
import { type Checks, CONCURRENCY, countTrue, createUniqueName, runConcurrently } from './check.ts'

const SPECIAL_TEXT = '{"name":"Zoë\'s \\ 🎉"}\nNULL\n'

function createDelivery(fields: Partial<DeliveryRow> = {}): DeliveryRow {
  return {
    id: createUniqueName(),
    recipient: 'Zoë "Z"',
    createdAt: 1_700_000_000_123,
    status: 'queued',
    details: SPECIAL_TEXT,
    ...fields,
  }
}

export const notificationChecks: Checks<Store & { notifications: NotificationStore }> = {
  async 'stores, replaces and removes preferences, and logs each batch once'(store) {
    const { notifications } = store
    const [a, b, c] = [createUniqueName(), createUniqueName(), createUniqueName()]
    const poll = await createChangePoller(store, PREFERENCES_CHANGED)
    await notifications.putPreferences([
      { recipient: a, preferences: SPECIAL_TEXT },
      { recipient: b, preferences: '' },
    ])
    assert.deepEqual(await notifications.getPreferences([b, c, a, b]), [
      '',
      undefined,
      SPECIAL_TEXT,
      '',
    ])
    assert.deepEqual(await poll(), [PREFERENCES_CHANGED])
    await notifications.putPreferences([
      { recipient: a, preferences: null },
      { recipient: b, preferences: 'new' },
      { recipient: c, preferences: null },
    ])
    assert.deepEqual(await notifications.getPreferences([a, b, c]), [undefined, 'new', undefined])
    assert.deepEqual(await poll(), [PREFERENCES_CHANGED])
    assert.deepEqual(await notifications.getPreferences([]), [])
  },

  async 'logs every one of 50 concurrent changes of preferences'(store) {
    const recipient = createUniqueName()
    const poll = await createChangePoller(store, PREFERENCES_CHANGED)
    await runConcurrently((callIndex) =>
      store.notifications.putPreferences([{ recipient, preferences: `${callIndex}` }]),
    )
    assert.equal((await poll()).length, CONCURRENCY)
  },

  async 'lists preferences in the order of UTF-8 bytes'({ notifications }) {
    const start = createUniqueName()
    // In UTF-16 the last two are the other way round.
    const rows = ['B', 'a', 'ab', 'é', '\uff5e', '🎉'].map((end) => ({
      recipient: start + end,
      preferences: end,
    }))
    await notifications.putPreferences([
      ...rows.toReversed(),
      { recipient: `${start}C`, preferences: 'x' },
    ])
    await notifications.putPreferences([{ recipient: `${start}C`, preferences: null }])
    assert.deepEqual(await notifications.listPreferences(start, 2), rows.slice(0, 2))
    assert.deepEqual(await notifications.listPreferences(`${start}a`, 4), rows.slice(2))
    assert.equal((await notifications.listPreferences(undefined, 3)).length, 3)
  },

  async 'assigns a delivery to exactly one of 50 concurrent inserts'({ notifications }) {
    const [a, b] = [createDelivery(), createDelivery()]
    const outcomes = await runConcurrently(async (callIndex) => {
      const rows = [{ ...a, details: `${callIndex}` }, b]
      if (callIndex % 2 === 0) return notifications.insertDeliveries(rows)
      return (await notifications.insertDeliveries(rows.reverse())).reverse()
    })
    assert.equal(countTrue(outcomes.flat()), 2)
    const winner = { ...a, details: `${outcomes.findIndex(([inserted]) => inserted)}` }
    assert.deepEqual(await notifications.getDeliveries([b.id, createUniqueName(), a.id]), [
      b,
      undefined,
      winner,
    ])
  },

  async 'updates only the deliveries that exist'({ notifications }) {
    const [existing, missing] = [createDelivery(), createDelivery()]
    await notifications.insertDeliveries([existing])
    const sent: DeliveryRow = { ...existing, status: 'sent', details: '' }
    await runConcurrently(() => notifications.updateDeliveries([missing, sent]))
    assert.deepEqual(await notifications.getDeliveries([existing.id, missing.id]), [
      sent,
      undefined,
    ])
    await notifications.updateDeliveries([])
    assert.deepEqual(await notifications.insertDeliveries([]), [])
    assert.deepEqual(await notifications.getDeliveries([]), [])
  },

  async 'lists deliveries newest first, by recipient and by failure'({ notifications }) {
    const [recipient, createdAt] = [createUniqueName(), Date.now()]
    const buildDelivery = (end: string, fields: Partial<DeliveryRow>): DeliveryRow =>
      createDelivery({ id: recipient + end, recipient, createdAt, ...fields })
    const a = buildDelivery('0', { createdAt: createdAt + 1 })
    const b = buildDelivery('ab', { status: 'failed' })
    const other = buildDelivery('aa', { recipient: `${recipient}x`, status: 'failed' })
    const [c, d] = [buildDelivery('a', {}), buildDelivery('B', {})]
    await notifications.insertDeliveries([c, a, other, d, b])
    const list = (query: Partial<DeliveryQuery>): Promise<DeliveryRow[]> =>
      notifications.listDeliveries({ limit: 10, ...query })

    assert.deepEqual(await list({ recipient }), [a, b, c, d])
    assert.deepEqual(await list({ recipient, after: b, limit: 1 }), [c])
    assert.deepEqual(await list({ after: b, limit: 3 }), [other, c, d])
    assert.deepEqual(await list({ recipient, failed: true }), [b])
    const failed: DeliveryRow = { ...d, status: 'failed' }
    await notifications.updateDeliveries([{ ...b, status: 'queued' }, failed])
    assert.deepEqual(await list({ recipient, failed: true }), [failed])
    assert.deepEqual(await list({ failed: true, after: b, limit: 2 }), [other, failed])
  },

  async 'drops old deliveries up to a limit, and frees their ids'({ notifications }) {
    const recipient = createUniqueName()
    const old = Array.from({ length: 5 }, (_, i) =>
      createDelivery({ recipient, createdAt: 995 + i, status: 'failed' }),
    )
    const retained = createDelivery({ recipient, createdAt: 1_000, status: 'failed' })
    await notifications.dropDeliveries(1_000, 1_000)
    await notifications.insertDeliveries([...old, retained])
    assert.equal(await notifications.dropDeliveries(1_000, 3), 3)
    assert.equal(await notifications.dropDeliveries(1_000, 3), 2)
    for (const failed of [false, true]) {
      assert.deepEqual(await notifications.listDeliveries({ recipient, failed, limit: 9 }), [
        retained,
      ])
    }
    assert.equal(countTrue(await notifications.insertDeliveries(old)), 5)
  },
}
