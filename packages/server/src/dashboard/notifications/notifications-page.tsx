import type { VNode } from 'preact'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { Heading } from '../ui/heading.tsx'
import { Loaded } from '../ui/states.tsx'
import { DeliveryList } from './delivery-list.tsx'
import type { Channels, Preferences } from './preferences.ts'
import { PreferencesForm } from './preferences-form.tsx'

export function NotificationsPage(): VNode {
  const { api } = useSession()
  const load = useLoad(
    (signal) =>
      Promise.all([
        api.json<Channels>('/notifications/channels', { signal }),
        api.json<Preferences>('/notifications/preferences', { signal }),
      ]),
    [],
  )
  return (
    <>
      <Heading
        title="Notifications"
        description="Hear about your links. Give at least one address to turn this on."
      />
      <Loaded load={load}>
        {([offered, initial]) => <PreferencesForm available={offered} initial={initial} />}
      </Loaded>
      <DeliveryList />
    </>
  )
}
