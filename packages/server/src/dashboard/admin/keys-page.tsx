import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Key } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { Confirm } from '../ui/dialog.tsx'
import { formatDate } from '../ui/format.ts'
import { Heading } from '../ui/heading.tsx'
import { Empty, Loaded } from '../ui/states.tsx'
import { showToast } from '../ui/toasts.tsx'
import { KeyForm } from './key-form.tsx'

function KeyRow({ item, onRevoked }: { item: Key; onRevoked(): void }): VNode {
  const { api } = useSession()
  const [isConfirming, setIsConfirming] = useState(false)

  async function revokeKey(): Promise<void> {
    await api.json(`/keys/${encodeURIComponent(item.id)}`, { method: 'DELETE' })
    showToast('Revoked the key.')
    onRevoked()
  }

  return (
    <li class="key-row">
      <div>
        <div class="labels">
          <strong class="clip">{item.owner}</strong>
          {item.scopes.map((scope) => (
            <span key={scope} class="tag">
              {scope}
            </span>
          ))}
        </div>
        <p class="muted">
          {item.name && `${item.name} · `}
          {formatDate(item.createdAt)} · <code>{item.id}</code>
        </p>
      </div>
      <button
        type="button"
        aria-label={`Revoke ${item.name ?? item.id} of ${item.owner}`}
        onClick={() => setIsConfirming(true)}
      >
        Revoke
      </button>
      {isConfirming && (
        <Confirm
          title={`Revoke this key of ${item.owner}?`}
          verb="Revoke"
          onConfirm={revokeKey}
          onClose={() => setIsConfirming(false)}
        >
          It stops working at once, and its owner’s links stay. If you signed in with it, you are
          signed out.
        </Confirm>
      )}
    </li>
  )
}

export function KeysPage(): VNode {
  const { api } = useSession()
  const load = useLoad((signal) => api.json<{ items: Key[] }>('/keys', { signal }), [])
  return (
    <>
      <Heading
        title="Keys"
        description="A key opens this dashboard and the API. Keys with the same owner share their links."
      />
      <KeyForm onCreated={load.reload} />
      <section class="card flush" aria-label="Keys">
        <Loaded load={load}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title="No keys yet">
                Give each person or program a key of its own, so that you can revoke it alone.
              </Empty>
            ) : (
              <ul class="rows">
                {items.map((item) => (
                  <KeyRow key={item.id} item={item} onRevoked={load.reload} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </section>
    </>
  )
}
