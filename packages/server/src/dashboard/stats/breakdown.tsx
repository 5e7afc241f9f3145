import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Count } from '../api/types.ts'
import { formatNumber, formatPercent } from '../ui/format.ts'

const COLLAPSED_ROW_COUNT = 6
const REGIONS = new Intl.DisplayNames(['en'], { type: 'region' })
const DISPLAY_NAMES = new Map([
  ['unknown', 'Unknown'],
  ['other', 'Other'],
  ['direct', 'Direct'],
  ['desktop', 'Desktop'],
  ['mobile', 'Phone'],
  ['tablet', 'Tablet'],
  ['tv', 'TV'],
])

function toDisplayName(name: string): string {
  return (/^[A-Z]{2}$/.test(name) ? REGIONS.of(name) : DISPLAY_NAMES.get(name)) ?? name
}

export function Breakdown({ title, counts }: { title: string; counts: Count[] }): VNode {
  const [isExpanded, setIsExpanded] = useState(false)
  const total = counts.reduce((sum, { clicks }) => sum + clicks, 0)
  return (
    <section class="card breakdown" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {(isExpanded ? counts : counts.slice(0, COLLAPSED_ROW_COUNT)).map(({ name, clicks }) => (
          <li key={name} class="share" style={{ '--share': `${(100 * clicks) / total}%` }}>
            <span class="clip">{toDisplayName(name)}</span>
            <span>{formatNumber(clicks)}</span>
            <span class="muted">{formatPercent(clicks / total)}</span>
          </li>
        ))}
      </ol>
      {counts.length > COLLAPSED_ROW_COUNT && (
        <button type="button" class="quiet" onClick={() => setIsExpanded(!isExpanded)}>
          {isExpanded ? 'Show fewer' : `Show all ${counts.length}`}
        </button>
      )}
    </section>
  )
}
