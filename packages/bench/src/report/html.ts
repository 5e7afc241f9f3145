import { escapeHtml, renderPage } from '@surehop/testing/report'
import type { Comparison, Run } from '../run.ts'
import { buildChangeColumns, describeMetric } from './change-columns.ts'
import { buildChangeNotes, NOISE_NOTE } from './change-notes.ts'
import { compareScenario, type Verdict } from './changes.ts'
import {
  buildResultColumns,
  buildStoreColumns,
  GENERATOR_NOTE,
  listProblems,
  STORES_TITLE,
} from './columns.ts'
import { renderChart } from './html-chart.ts'
import { GUIDE } from './html-guide.ts'
import { STYLE } from './html-style.ts'
import { renderTable } from './html-table.ts'

const REGRESSION_VERDICTS: Verdict[] = ['slower', 'higher latency']

function getSectionId({ name }: Comparison): string {
  return `scenario-${name.replace(/[^a-z\d-]/gi, (character) => `_${character.charCodeAt(0)}_`)}`
}

function renderLink(scenario: Comparison): string {
  return `<a href="#${getSectionId(scenario)}">${escapeHtml(scenario.name)}</a>`
}

/** `items` must already be escaped. */
function renderList(items: string[]): string {
  return `<ul>${items.map((item) => `<li>${item}</li>`).join('\n')}</ul>`
}

function renderFailures({ scenarios }: Run): string {
  const items = scenarios.flatMap((scenario) =>
    listProblems(scenario).map((problem) => `${renderLink(scenario)}, ${escapeHtml(problem)}`),
  )
  if (items.length === 0) return ''
  return `<section class="failures"><h2>This run FAILED</h2>
<p>Do not rely on the figures of these contenders.</p>${renderList(items)}</section>`
}

function renderRunDetails({ command, machine, startedAt, skipped }: Run): string {
  const reasons = skipped.map(escapeHtml).join('<br>')
  return `<dl><dt>Command</dt><dd><code>${escapeHtml(command)}</code></dd>
<dt>Machine</dt><dd>${escapeHtml(machine)}</dd>
<dt>Started</dt><dd>${escapeHtml(startedAt)}</dd>
${reasons && `<dt>Skipped</dt><dd>${reasons}</dd>`}</dl>`
}

function renderStores(run: Run): string {
  if (run.stores.length === 0) return ''
  return `<section><h2>Stores</h2><p class="soft">${STORES_TITLE}.</p>
${renderTable('Stores', buildStoreColumns(run.stores))}</section>`
}

function renderChangeSummary(run: Run, previous: Run): string {
  const items = buildChangeNotes(previous, run).map(escapeHtml)
  for (const verdict of REGRESSION_VERDICTS) {
    const scenarios = run.scenarios.filter((scenario) =>
      compareScenario(scenario, previous)?.changes.some((change) => change.verdict === verdict),
    )
    if (scenarios.length === 0) continue
    items.push(`Marked <b>${verdict}</b> in: ${scenarios.map(renderLink).join(', ')}.`)
  }
  return `<section><h2>Since the previous run</h2>
<p class="soft">That was <code>${escapeHtml(previous.command)}</code>, at ${escapeHtml(previous.startedAt)}.</p>
${renderList(items)}<p class="soft">${escapeHtml(NOISE_NOTE)}</p></section>`
}

function renderContents({ scenarios }: Run): string {
  const items = scenarios.map((scenario) => {
    const flag = listProblems(scenario).length > 0 ? ' <strong class="flag">FAILED</strong>' : ''
    return `${renderLink(scenario)}${flag}<small>${escapeHtml(scenario.title)}</small>`
  })
  items.unshift('<a href="#guide">How to read this</a>')
  return `<nav aria-label="Contents"><h2>Contents</h2>${renderList(items)}</nav>`
}

function renderScenarioChanges(scenario: Comparison, previous: Run): string {
  const changes = compareScenario(scenario, previous)
  if (!changes) return '<p class="soft">The previous run has none of these results.</p>'
  return `<h3>Since the previous run, ${escapeHtml(describeMetric(changes))}</h3>
${renderTable(`Changes in ${scenario.name}`, buildChangeColumns(changes))}`
}

function renderSection(scenario: Comparison, previous: Run | undefined): string {
  const parts = [
    `<small>${escapeHtml(scenario.name)}</small><h2>${escapeHtml(scenario.title)}</h2>`,
    ...listProblems(scenario).map(
      (problem) => `<p class="failed">FAILED ${escapeHtml(problem)}</p>`,
    ),
    renderChart(scenario),
    renderTable(`Figures of ${scenario.name}`, buildResultColumns(scenario)),
  ]
  if (scenario.results.some((result) => result.generatorLimited)) {
    parts.push(`<p><small>${GENERATOR_NOTE}</small></p>`)
  }
  if (previous) parts.push(renderScenarioChanges(scenario, previous))
  return `<section id="${getSectionId(scenario)}">${parts.join('\n')}</section>`
}

/** Renders a self-contained HTML page with no scripts. */
export function renderHtmlReport(run: Run, previous?: Run): string {
  const parts = [
    renderFailures(run),
    renderRunDetails(run),
    renderStores(run),
    previous ? renderChangeSummary(run, previous) : '',
    renderContents(run),
    GUIDE,
    ...run.scenarios.map((scenario) => renderSection(scenario, previous)),
  ]
  return renderPage({ title: 'Surehop benchmarks', style: STYLE, body: parts.join('\n') })
}
