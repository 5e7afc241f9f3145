import type { NotificationStore, Store } from '@surehop/core'

/** A store that implements every optional port, so the server needs no other backend. */
export type FullStore = Store & Required<Omit<Store, 'partitionOf' | 'replicas' | 'checkWritable'>>

export type Closable<Port> = Port & { close(): Promise<void> }

export type PreferenceStore = Pick<NotificationStore, `${'get' | 'put' | 'list'}Preferences`>
