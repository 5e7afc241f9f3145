import { escapeHtml, renderPage } from '@surehop/testing/report'
import type { Outcome, TrapResult } from '../runner.ts'
import { SCRIPT, STYLE } from './html-assets.ts'
import type { Score } from './scoreboard.ts'
import { readListings } from './sources.ts'

function renderVerdict({ invariantHeld }: Outcome): string {
  return invariantHeld
    ? '<span class="verdict held">HELD</span>'
    : '<span class="verdict broke">BROKE</span>'
}

function renderDiagram({ participants, steps, variant }: Outcome): string {
  const headings = participants.map((participant) => `<b>${escapeHtml(participant)}</b>`)
  const cells = steps.map(
    (step, i) =>
      `<div class="step ${step.kind}" style="grid-area: ${i + 2} / ${participants.indexOf(step.user) + 1}">${escapeHtml(step.text)}</div>`,
  )
  return `<div class="diagram" aria-label="${escapeHtml(variant.name)}" style="--count: ${participants.length}">${[...headings, ...cells].join('')}</div>`
}

function renderPlayer(outcomes: Outcome[]): string {
  const tracedOutcomes = outcomes.filter(({ steps }) => steps.length > 0)
  if (tracedOutcomes.length === 0) return ''
  const options = tracedOutcomes.map(
    ({ variant }) => `<option>${variant.kind}: ${escapeHtml(variant.name)}</option>`,
  )
  return `<h3>What happened, as recorded</h3>
<div class="player"><div class="controls" style="display: none">
<select aria-label="Design">${options.join('')}</select>
<button data-go="back">Back</button><button data-go="next">Next step</button><button data-go="end"></button>
<output class="soft"></output></div>${tracedOutcomes.map(renderDiagram).join('')}</div>`
}

function renderDesign({ trap }: TrapResult, outcome: Outcome): string {
  const listings = readListings(trap, outcome.variant).map(({ path, code }) => {
    const highlightedCode = escapeHtml(code).replace(/^ *(\/\/|\/?\*|--).*/gm, '<i>$&</i>')
    return `<small>${escapeHtml(path)}</small><pre>${highlightedCode}</pre>`
  })
  const { kind, name } = outcome.variant
  return `<div><h3>${renderVerdict(outcome)} ${kind}: ${escapeHtml(name)}</h3><p>${escapeHtml(outcome.summary)}</p>${listings.join('')}</div>`
}

function renderSection(result: TrapResult): string {
  const { trap, backend, outcomes, skipped } = result
  return `<section id="${trap.name}"><small>${trap.name}, ${skipped ? `skipped. ${escapeHtml(skipped)}` : `on ${escapeHtml(backend)}`}</small>
<h2>${escapeHtml(trap.title)}</h2><p>${escapeHtml(trap.cause)}</p><p class="rule"><b>The rule.</b> ${escapeHtml(trap.rule)}</p>
${renderPlayer(outcomes)}<div class="designs">${outcomes.map((outcome) => renderDesign(result, outcome)).join('')}</div></section>`
}

/** Renders a self-contained HTML page. */
export function renderHtmlReport(results: TrapResult[], score: Score, userCount: number): string {
  const scoreItems = score.lines.map(
    (line) => `<li>${line.replace(/^\d+( of \d+)?/, '<b>$&</b>')}</li>`,
  )
  const navigationItems = results.map(
    ({ trap, outcomes, skipped }) =>
      `<li><a href="#${trap.name}">${escapeHtml(trap.title)}</a><br>${skipped ? '<small>skipped</small>' : outcomes.map(renderVerdict).join(' → ')}</li>`,
  )
  const body = `<p class="soft">Each trap races a naive design and its fix with ${userCount} users. The verdicts come from what those users saw.</p>
<ul class="score">${scoreItems.join('')}</ul>
<nav aria-label="Traps"><ul>${navigationItems.join('')}</ul></nav>
${results.map(renderSection).join('\n')}
<script>${SCRIPT}</script>`
  return renderPage({ title: 'Why URL shorteners break', style: STYLE, body })
}
