import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { getLinkPath } from '../api/client.ts'
import type { Link, Stats } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { DownloadButton } from '../ui/download-button.tsx'
import { formatCount } from '../ui/format.ts'
import { Empty, Loaded } from '../ui/states.tsx'
import { getDateDaysAgo, toBars } from './bars.ts'
import { Breakdown } from './breakdown.tsx'
import { DayChart } from './day-chart.tsx'

const RANGES: [name: string, days: number][] = [
  ['7 days', 7],
  ['30 days', 30],
  ['90 days', 90],
  ['Year', 365],
  ['All', Infinity],
]

function NoClicks({ link }: { link: Link }): VNode {
  return (
    <Empty title={link.clicks > 0 ? 'No clicks in this period' : 'No clicks yet'}>
      {link.clicks > 0
        ? 'Try a longer one. Imported clicks have no dates, so they count only in the total.'
        : 'Share the link, and see here when and from where people follow it.'}
    </Empty>
  )
}

export function LinkStats({ link }: { link: Link }): VNode {
  const { api } = useSession()
  const [days, setDays] = useState(30)
  const from = days === Infinity ? undefined : getDateDaysAgo(days - 1)
  const path = getLinkPath(link, '/stats', { from })
  const load = useLoad(
    async (signal) => {
      const stats = await api.json<Stats>(path, { signal })
      return { ...stats, bars: toBars(stats.days, from) }
    },
    [path],
  )
  const stats = load.value

  return (
    <>
      <section class="card stack" aria-label="Clicks" aria-busy={load.loading}>
        <div class="heading">
          <div>
            <h2>{stats ? formatCount(stats.clicks, 'click') : 'Clicks'}</h2>
            <small class="muted">
              By UTC day{stats?.botClicks ? `, without ${formatCount(stats.botClicks, 'bot')}` : ''}
            </small>
          </div>
          <div class="actions">
            <fieldset class="segments" aria-label="Period">
              {RANGES.map(([name, length]) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={length === days}
                  onClick={() => setDays(length)}
                >
                  {name}
                </button>
              ))}
            </fieldset>
            <DownloadButton
              path={getLinkPath(link, '/stats.csv', { from })}
              filename={`${link.code}-stats.csv`}
            >
              Export CSV
            </DownloadButton>
          </div>
        </div>
        <Loaded load={load}>
          {({ clicks, bars }) => (clicks > 0 ? <DayChart bars={bars} /> : <NoClicks link={link} />)}
        </Loaded>
      </section>
      {stats && stats.clicks > 0 && (
        <div class="breakdowns">
          <Breakdown title="Countries" counts={stats.countries} />
          <Breakdown title="Referrers" counts={stats.referrers} />
          <Breakdown title="Devices" counts={stats.devices} />
          <Breakdown title="Browsers" counts={stats.browsers} />
        </div>
      )}
    </>
  )
}
