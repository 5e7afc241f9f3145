import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx'
import { Form, Submit } from '../ui/form.tsx'
import { Secret } from '../ui/secret.tsx'
import { Alert } from '../ui/states.tsx'
import { showToast } from '../ui/toasts.tsx'
import { useFields } from '../ui/use-fields.ts'
import {
  type Channels,
  EVENT_NAMES,
  isSubscribed,
  type Preferences,
  toPreferences,
  toPreferencesDraft,
} from './preferences.ts'

const LANGUAGES: Record<string, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
}

interface Props {
  available: Channels
  initial: Preferences
}

export function PreferencesForm({ available, initial }: Props): VNode {
  const { api } = useSession()
  const action = useAction()
  const [stored, setStored] = useState(initial)
  const [events, setEvents] = useState(initial.events)
  const { values, formError, bind } = useFields(toPreferencesDraft(initial), action.error)
  const hasChannel = (channel: string): boolean => available.channels.includes(channel)

  function setSubscription(type: string, isEnabled: boolean): void {
    const linkEvents = available.linkEvents.filter((name) =>
      name === type ? isEnabled : isSubscribed(events, name),
    )
    const otherEvents = events?.filter((name) => name !== '*' && !name.startsWith('link.')) ?? []
    setEvents([...otherEvents, ...linkEvents])
  }

  async function savePreferences(): Promise<void> {
    const body = toPreferences(stored, values, events)
    const saved = await api.json<Preferences>('/notifications/preferences', { method: 'PUT', body })
    setStored(saved)
    showToast(
      Object.keys(saved).length > 0 ? 'Saved your preferences.' : 'You get no notifications now.',
    )
  }

  return (
    <Form class="card stack" action={action} onSubmit={savePreferences}>
      <div class="fields">
        <TextField
          label="Webhook URL"
          inputMode="url"
          hint="Gets a signed JSON request."
          {...bind('webhook')}
        />
        {hasChannel('email') && <TextField label="Email" autocomplete="email" {...bind('email')} />}
        {hasChannel('sms') && (
          <TextField
            label="Mobile number"
            placeholder="+15555550123"
            autocomplete="tel"
            {...bind('sms')}
          />
        )}
        <SelectField
          label="Language"
          options={Object.entries({ [values.language]: values.language, ...LANGUAGES })}
          {...bind('language')}
        />
      </div>
      <fieldset class="fields scopes">
        <legend>Tell me when</legend>
        {Object.entries(EVENT_NAMES).map(([type, name]) => (
          <Checkbox
            key={type}
            label={name}
            value={isSubscribed(events, type)}
            onChange={(isEnabled) => setSubscription(type, isEnabled)}
          />
        ))}
      </fieldset>
      <div class="fields">
        <TextField
          label="Quiet from"
          type="time"
          hint="Optional. Messages wait until it ends."
          {...bind('quietStart')}
        />
        <TextField label="Quiet until" type="time" {...bind('quietEnd')} />
        <TextField label="Time zone" {...bind('timeZone')} />
      </div>
      <Alert message={formError} />
      <div class="actions">
        <Submit action={action}>Save preferences</Submit>
      </div>
      {stored.webhook?.secret && (
        <Secret label="The webhook's secret" text={stored.webhook.secret}>
          Check each request’s signature with this secret.
        </Secret>
      )}
    </Form>
  )
}
