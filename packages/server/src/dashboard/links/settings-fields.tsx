import type { VNode } from 'preact'
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx'
import type { Fields } from '../ui/use-fields.ts'
import type { Draft } from './draft.ts'

const REDIRECTS: [string, string][] = [
  ['302', '302, temporary'],
  ['307', '307, temporary'],
  ['301', '301, permanent'],
  ['308', '308, permanent'],
]

/** The settings that both a new link and an edit take. */
export function SettingsFields({ bind }: Pick<Fields<Draft>, 'bind'>): VNode {
  return (
    <>
      <TextField label="Title" hint="Visitors never see it." {...bind('title')} />
      <TextField label="Tags" hint="Separated by commas." {...bind('tags')} />
      <TextField
        label="Expires"
        type="datetime-local"
        hint="In your time zone. Empty means never."
        {...bind('expiresAt')}
      />
      <TextField
        label="Starts"
        type="datetime-local"
        hint="Until then, the link is not found."
        {...bind('startsAt')}
      />
      <TextField
        label="Click limit"
        inputMode="numeric"
        hint="How many people get through."
        {...bind('maxClicks')}
      />
      <TextField
        label="Fallback URL"
        inputMode="url"
        hint="For when it has expired or is used up."
        {...bind('fallbackUrl')}
      />
      <SelectField
        label="Redirect"
        options={REDIRECTS}
        hint="Browsers briefly remember a permanent one."
        {...bind('redirectStatus')}
      />
      <Checkbox
        label="Forward the query"
        hint="Passes ?utm_source=… on to the destination."
        {...bind('forwardQuery')}
      />
    </>
  )
}
