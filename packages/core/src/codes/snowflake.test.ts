import { memoryStore } from '@surehop/adapters/memory'
import { base62, snowflakeCodes } from '@surehop/core'
import { expect, test } from 'vitest'
import { createManualClock, flushMicrotasks } from '#support/clock'
import { CODE_REQUEST, generateCodes } from '#support/codes'
import { intercept, rejectConnection } from '#support/faults'

const getMachineId = (code) => (base62.decodeBig(code) >> 12n) & 1_023n

function createGenerator(store = memoryStore(), clock = createManualClock()) {
  const slots = intercept(store.slots)
  return {
    store,
    clock,
    slots,
    codes: snowflakeCodes({ store: { ...store, slots: slots.view }, clock }),
  }
}

test('ids increase through a sequence overflow and a clock that steps back', async () => {
  const { codes, clock } = createGenerator()
  const generated = await generateCodes(codes, 5_000)
  clock.setWall(clock.now() - 60_000)
  generated.push(...(await generateCodes(codes, 5_000)))
  const ids = generated.map((code) => base62.decodeBig(code))
  expect(ids.findIndex((id, i) => i > 0 && id <= ids[i - 1])).toBe(-1)
})

test('renews its lease while in use, stops when renewal fails, and resumes', async () => {
  const { codes, clock, slots } = createGenerator()
  const machineId = getMachineId(await codes.next(CODE_REQUEST))
  for (let i = 0; i < 10; i++) {
    await clock.advance(16_000)
    expect(getMachineId(await codes.next(CODE_REQUEST))).toBe(machineId)
  }
  await flushMicrotasks()
  slots.hooks.swap = rejectConnection
  await clock.advance(29_000)
  await codes.next(CODE_REQUEST)
  await clock.advance(1_001)
  await expect(codes.next(CODE_REQUEST)).rejects.toMatchObject({ code: 'store-unavailable' })
  delete slots.hooks.swap
  expect(getMachineId(await codes.next(CODE_REQUEST))).toBe(machineId)
})

test('with every id leased a new generator fails, and a holder whose id was taken stops issuing', async () => {
  const { store, clock, codes: idleGenerator } = createGenerator()
  const leaseAllExcept = (freeId) =>
    store.slots.swap(
      Array.from({ length: 1_024 }, (_, n) => ({
        name: `machine:${n}`,
        value: `${9e15}`,
        expiresAt: null,
      })).filter((_, n) => n !== freeId),
      0,
    )
  await leaseAllExcept(7)
  const first = await idleGenerator.next(CODE_REQUEST)
  const { codes: newGenerator } = createGenerator(store, clock)
  await expect(newGenerator.next(CODE_REQUEST)).rejects.toThrow('All 1024')
  await clock.advance(30_001)
  const second = await newGenerator.next(CODE_REQUEST)
  expect([getMachineId(first), getMachineId(second), first === second]).toEqual([7n, 7n, false])
  await expect(idleGenerator.next(CODE_REQUEST)).rejects.toThrow('All 1024')
  await newGenerator.close()
  await clock.advance(1)
  expect(getMachineId(await idleGenerator.next(CODE_REQUEST))).toBe(7n)
})
