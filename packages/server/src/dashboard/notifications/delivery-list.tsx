import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Delivery } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { Checkbox } from '../ui/fields.tsx'
import { formatCount, formatTime } from '../ui/format.ts'
import { Alert, Empty, Loaded } from '../ui/states.tsx'

/** Maps a delivery status to the link badge class that has the matching colour. */
const BADGE_CLASSES: Record<string, string> = {
  sent: 'active',
  queued: 'scheduled',
  failed: 'disabled',
}

function DeliveryRow({ item, onReplayed }: { item: Delivery; onReplayed(): void }): VNode {
  const { api } = useSession()
  const action = useAction()
  const failureReason = item.status === 'sent' ? null : (item.reason ?? item.attempts.at(-1)?.error)
  const replayDelivery = (): Promise<void> =>
    action.run(() =>
      api.json(`/notifications/deliveries/${item.id}/replay`, { method: 'POST' }).then(onReplayed),
    )

  return (
    <li class="key-row">
      <div>
        <div class="labels">
          <strong class="clip">{item.type}</strong>
          <span class={`badge ${BADGE_CLASSES[item.status] ?? 'expired'}`}>{item.status}</span>
          <span class="tag">{item.channel}</span>
        </div>
        <p class="muted">
          {item.owner} · {formatTime(item.createdAt)} ·{' '}
          {formatCount(item.attempts.length, 'attempt')}
          {failureReason && ` · ${failureReason}`}
        </p>
        <Alert message={action.error?.message} />
      </div>
      {item.status === 'failed' && (
        <button type="button" onClick={replayDelivery}>
          Send again
        </button>
      )}
    </li>
  )
}

export function DeliveryList(): VNode {
  const { api } = useSession()
  const [showsFailedOnly, setShowsFailedOnly] = useState(false)
  const load = useLoad(
    (signal) =>
      api.json<{ items: Delivery[] }>('/notifications/deliveries', {
        query: { failed: showsFailedOnly },
        signal,
      }),
    [showsFailedOnly],
  )
  return (
    <section class="card flush" aria-label="Recent deliveries">
      <ul class="rows">
        <li class="key-row">
          <div>
            <h2>Recent deliveries</h2>
            <Checkbox
              label="Only those that failed"
              value={showsFailedOnly}
              onChange={setShowsFailedOnly}
            />
          </div>
          <button type="button" onClick={load.reload}>
            Refresh
          </button>
        </li>
      </ul>
      <Loaded load={load}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={showsFailedOnly ? 'Nothing has failed' : 'No deliveries yet'}>
              Each message appears here with its outcome, for 30 days.
            </Empty>
          ) : (
            <ul class="rows">
              {items.map((item) => (
                <DeliveryRow key={item.id} item={item} onReplayed={load.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  )
}
