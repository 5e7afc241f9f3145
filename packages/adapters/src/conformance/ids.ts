import assert from 'node:assert/strict'
import type { CodeGenerator, CodePool, Ranges } from '@surehop/core'
import { type Checks, CONCURRENCY, createUniqueName, runConcurrently } from './check.ts'

export const rangeChecks: Checks<Ranges> = {
  async 'counts from zero for each name, past 32 bits'(ranges) {
    const name = createUniqueName()
    const rangeStarts = []
    for (const count of [5, 2 ** 40, 1]) rangeStarts.push(await ranges.reserve(name, count))
    assert.deepEqual(
      [...rangeStarts, await ranges.reserve(createUniqueName(), 1)],
      [0, 5, 2 ** 40 + 5, 0],
    )
  },

  async 'gives 50 concurrent callers ranges that do not overlap'(ranges) {
    const name = createUniqueName()
    const rangeStarts = (await runConcurrently(() => ranges.reserve(name, 10))).sort(
      (a, b) => a - b,
    )
    assert.deepEqual(
      rangeStarts,
      rangeStarts.map((_, i) => 10 * i),
    )
  },
}

export const poolChecks: Checks<CodePool> = {
  async 'stores each code once, separately for each name'(pool) {
    const name = createUniqueName()
    for (const codes of [['a', 'A'], [], ['a', 'b']]) await pool.add(name, codes)
    assert.deepEqual([await pool.size(name), await pool.take(createUniqueName(), 5)], [3, []])
    assert.deepEqual((await pool.take(name, 5)).sort(), ['A', 'a', 'b'])
    assert.equal(await pool.size(name), 0)
  },

  async 'gives no code to two of 50 concurrent callers'(pool) {
    const name = createUniqueName()
    const codes = Array.from({ length: 4 * CONCURRENCY }, createUniqueName).sort()
    await pool.add(name, codes)
    const taken = await runConcurrently(() => pool.take(name, 3))
    assert.ok(taken.every((block) => block.length <= 3))
    assert.deepEqual([...taken.flat(), ...(await pool.take(name, codes.length))].sort(), codes)
  },
}

export const codeChecks: Checks<CodeGenerator> = {
  async 'returns distinct, path-safe codes to 50 concurrent callers'(codes) {
    const created = await runConcurrently(async (callIndex) =>
      codes.next({
        owner: 'owner',
        url: `https://example.com/${callIndex}`,
        attempt: 0,
        isTaken: async () => false,
      }),
    )
    assert.equal(new Set(created).size, CONCURRENCY)
    for (const code of created) {
      assert.match(code, /^[^?#/%\s]{1,128}$/)
      if (codes.ignoresCase) assert.equal(code, code.toLowerCase())
    }
  },

  async 'proposes another code on each retry'(codes) {
    const created = new Set<string>()
    const request = {
      owner: 'owner',
      url: 'https://example.com/',
      isTaken: async (code: string) => created.has(code),
    }
    for (let attempt = 0; attempt <= 5; attempt++) {
      created.add(await codes.next({ ...request, attempt }))
    }
    assert.equal(created.size, 6)
  },
}
