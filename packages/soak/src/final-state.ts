import type { ApiKey, LinkPage } from '@surehop/core'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import type { Fleet } from './fleet/fleet.ts'
import { INSTANCES } from './history/entries.ts'
import type { Recorder } from './history/recorder.ts'
import { sendRequest } from './load/http.ts'
import { retryUntilTruthy } from './retry.ts'

const EMPTY_STREAM_METRIC = /^surehop_queue_depth\{queue="click_stream"\} 0$/m

/**
 * Stops the instances gracefully, then records the stored state through a new one with an empty
 * cache.
 */
export async function recordFinalState(fleet: Fleet, recorder: Recorder): Promise<void> {
  await Promise.all(INSTANCES.map((name) => fleet[name].stop()))
  const reader = fleet.a
  await reader.start()

  function fetchText(path: string): Promise<string> {
    return retryUntilTruthy(`a response to ${path}`, async () => {
      const response = await sendRequest(reader.running?.url, {
        method: 'GET',
        path,
        key: TEST_ADMIN_KEY,
      })
      return response.status === 200 && response.text
    })
  }

  await retryUntilTruthy('the worker to drain the clicks', async () =>
    EMPTY_STREAM_METRIC.test(await fetchText('/metrics')),
  )

  const query = new URLSearchParams({ limit: '1000' })
  for (;;) {
    const { items, nextCursor }: LinkPage = JSON.parse(await fetchText(`/api/v1/links?${query}`))
    for (const { code, url, disabled, clicks } of items) {
      recorder.add({ type: 'stored-link', code, url, disabled, clicks })
    }
    if (!nextCursor) break
    query.set('cursor', nextCursor)
  }

  const keys: { items: ApiKey[] } = JSON.parse(await fetchText('/api/v1/keys'))
  for (const { id } of keys.items) recorder.add({ type: 'stored-key', id })
  recorder.add({ type: 'finish' })
  await fleet.worker.stop()
}
