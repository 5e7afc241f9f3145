import { conformance } from '@surehop/adapters/conformance'
import { memoryStore } from '@surehop/adapters/memory'
import {
  counterCodes,
  createShortener,
  hashCodes,
  poolCodes,
  randomCodes,
  shuffledCodes,
  snowflakeCodes,
} from '@surehop/core'
import { expect, test } from 'vitest'
import { intercept, runConcurrently } from '#support/faults'
import { describeEachBackend } from '#support/servers'
import { OLD_URL, toActive } from '#support/shortener'

const GENERATORS = {
  random: ({ alphabet }) => randomCodes({ alphabet }),
  hash: ({ alphabet }) => hashCodes({ alphabet }),
  counter: counterCodes,
  shuffled: shuffledCodes,
  snowflake: snowflakeCodes,
  pool: poolCodes,
}

test.each(Object.keys(GENERATORS))('%s conforms', async (name) => {
  expect(await conformance({ codes: GENERATORS[name]({ store: memoryStore() }) })).toHaveLength(2)
})

describeEachBackend((newStore) => {
  test.each(Object.keys(GENERATORS))(
    'three instances of %s never collide, in any alphabet',
    async (name) => {
      const { open } = newStore()
      const instances = await runConcurrently(3, async () => {
        const store = await open()
        const { view, calls } = intercept(store)
        return {
          calls,
          links: createShortener({
            store: view,
            codes: GENERATORS[name]({ store, alphabet: 'unambiguous' }),
          }),
        }
      })
      const created = await runConcurrently(3_300, (i) =>
        instances[i % 3].links.shorten(`${OLD_URL}/${i}`),
      )
      expect(new Set(created.map((link) => link.code)).size).toBe(3_300)
      expect(instances.flatMap(({ calls }) => calls.insert.flat(2))).toHaveLength(3_300)
      expect(created.filter((link) => !/^[2-9a-hjkmnp-z]{9,}$/.test(link.code))).toEqual([])
      expect(await instances[1].links.resolve(created[0].code.toUpperCase())).toEqual(
        toActive(`${OLD_URL}/0`),
      )
      await runConcurrently(3, (i) => instances[i].links.close())
    },
  )
})
