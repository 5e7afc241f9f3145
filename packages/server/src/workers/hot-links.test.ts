import { expect, test } from 'vitest'
import { mergeHotLinks } from './hot-links.ts'

test('rates are summed by domain and code, and shares are of all redirects', () => {
  const firstWorker = [
    { code: 'sale', domain: 'b.test', perSecond: 30, share: 0.5 },
    { code: 'sale', domain: null, perSecond: 15, share: 0.25 },
  ]
  const secondWorker = [{ code: 'sale', domain: null, perSecond: 20, share: 0.5 }]
  expect(mergeHotLinks([firstWorker, [], secondWorker])).toEqual([
    { code: 'sale', domain: null, perSecond: 35, share: 0.35 },
    { code: 'sale', domain: 'b.test', perSecond: 30, share: 0.3 },
  ])
})
