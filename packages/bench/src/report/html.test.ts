import { expect, test } from 'vitest'
import type { Run } from '../run.ts'
import { renderHtmlReport } from './html.ts'
import { createComparison, createResult, createRun } from './test-runs.ts'

function createRunWithText(text: string): Run {
  const results = [
    createResult({ name: text, kind: 'baseline' }),
    createResult({ name: `${text}2`, problems: [text] }),
  ]
  const scenarios = [
    createComparison(results, { name: text, title: text }),
    createComparison(results, { name: `${text}2`, title: text, judgedBy: 'latency' }),
  ]
  const stores = [{ name: text, readsPerSecond: 1, createsPerSecond: 1, durability: text }]
  return createRun(scenarios, {
    startedAt: text,
    command: text,
    machine: text,
    skipped: [text],
    stores,
  })
}

test('escapes every text of both runs', () => {
  const run = createRunWithText('"><img src=x>')
  for (const previous of [run, createRunWithText('"><img src=y>')]) {
    const html = renderHtmlReport(run, previous)
    expect(html).not.toContain('<img')
    expect(html).toContain('&#34;&#62;&#60;img src=x&#62;')
  }
})

test('needs no script or network, and every link has its target', () => {
  const html = renderHtmlReport(createRunWithText('a b/é'))
  expect(html).not.toMatch(/<script|<link|src=|url\(/)
  const targets = [...html.matchAll(/href="#(.*?)"/g)].map((match) => match[1])
  expect(new Set(targets).size).toBe(3)
  for (const target of targets) expect(html).toContain(`id="${target}"`)
})

test('opens with the failures, if there are any', () => {
  expect(renderHtmlReport(createRunWithText('a'))).toMatch(/<\/h1>\s*<section class="failures">/)
  expect(renderHtmlReport(createRun([createComparison([createResult()])]))).not.toContain('FAILED')
})

test('draws rates and their spreads to one scale, and flags wrong results', () => {
  const naive = createResult({ kind: 'naive', perSecond: 500, spread: undefined, wrong: 1 })
  const html = renderHtmlReport(
    createRun([createComparison([createResult({ spread: 0.25 }), naive])]),
  )
  expect(html).toContain('class="bar" style="width: 80.00%"')
  expect(html).toContain('class="whisker" style="left: 60.00%; width: 40.00%"')
  expect(html).toContain('class="bar" style="width: 40.00%"')
  expect(html).toContain('1 wrong of 10,000 (0.01%)')
})

test('draws latencies when they are the metric', () => {
  const result = createResult({ latency: { p50: 1, p99: 5, p999: 10 } })
  const html = renderHtmlReport(createRun([createComparison([result], { judgedBy: 'latency' })]))
  const widths = [...html.matchAll(/class="bar" style="width: (.*?)"/g)].map((match) => match[1])
  expect(widths).toEqual(['10.00%', '50.00%', '100.00%'])
})

test('renders a contender with no operations, and a scenario with no results', () => {
  const emptyResult = createResult({
    perSecond: 0,
    ratio: Number.NaN,
    spread: Number.NaN,
    operations: 0,
  })
  const run = createRun([
    createComparison([emptyResult, emptyResult]),
    createComparison([], { name: 'none' }),
  ])
  expect(renderHtmlReport(run, run)).not.toMatch(/NaN|Infinity|undefined/)
})

test('shows the changes, and links to what got slower', () => {
  const createRunWithRate = (perSecond: number) =>
    createRun([createComparison([createResult({ perSecond })])])
  const html = renderHtmlReport(createRunWithRate(500), createRunWithRate(1000))
  expect(html).toContain('1,000 → 500')
  expect(html).toMatch(/slower<\/b> in:.*href="#scenario-redirect"/)
})
