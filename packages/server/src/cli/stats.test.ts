import { expect, test } from 'vitest'
import { formatStats } from './stats.ts'

test('a truncated table reports the number of omitted rows', async () => {
  const days = Array.from({ length: 20 }, (_, i) => ({ name: `2030-01-${10 + i}`, clicks: 1 }))
  const empty = { countries: [], referrers: [], devices: [], browsers: [] }
  expect(await formatStats({ clicks: 20, botClicks: 0, days, ...empty })).toMatch(
    /Clicks\n2030-01-16.*2030-01-29 +1\nThere are 6 more/s,
  )
})
