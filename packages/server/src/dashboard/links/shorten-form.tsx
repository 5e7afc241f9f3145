import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Link } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { toLinkHref } from '../state/route.ts'
import { useSession } from '../state/session.ts'
import { CopyButton } from '../ui/copy-button.tsx'
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx'
import { Form, Submit } from '../ui/form.tsx'
import { stripScheme } from '../ui/format.ts'
import { Alert } from '../ui/states.tsx'
import { useFields } from '../ui/use-fields.ts'
import { EMPTY_DRAFT, getChangedFields } from './draft.ts'
import { SettingsFields } from './settings-fields.tsx'

function CreatedLink({ link }: { link: Link }): VNode {
  const { hasScope } = useSession()
  return (
    <section class="result" aria-label="Your short link">
      <div>
        <strong>{link.shortUrl}</strong>
        <p class="muted clip">{link.url}</p>
      </div>
      <div class="actions">
        <CopyButton text={link.shortUrl} focused />
        {hasScope('read') && (
          <a class="button" href={toLinkHref(link)}>
            QR code and clicks
          </a>
        )}
      </div>
    </section>
  )
}

export function ShortenForm({ onCreated }: { onCreated(): void }): VNode {
  const { api, me } = useSession()
  const action = useAction()
  const { values, formError, bind, reset } = useFields(EMPTY_DRAFT, action.error)
  const [created, setCreated] = useState<Link>()
  const domains: [string, string][] = [
    ['', stripScheme(me.baseUrl)],
    ...me.domains.map((domain): [string, string] => [domain, domain]),
  ]

  async function createLink(): Promise<void> {
    setCreated(undefined)
    const body = getChangedFields(values, EMPTY_DRAFT)
    setCreated(await api.json<Link>('/links', { method: 'POST', body }))
    reset(EMPTY_DRAFT)
    onCreated()
  }

  return (
    <Form class="card stack" action={action} onSubmit={createLink}>
      <div class="shorten">
        <TextField
          label="Long URL"
          inputMode="url"
          placeholder="Paste a URL"
          // On a phone, the focus would bring up a keyboard that hides the list.
          focused={matchMedia('(hover: hover)').matches}
          {...bind('url')}
        />
        <Submit action={action}>Shorten</Submit>
      </div>
      <details>
        <summary>Alias, expiry and more</summary>
        <div class="fields">
          <TextField label="Alias" hint="3 to 30 letters, digits, - and _." {...bind('alias')} />
          {domains.length > 1 && (
            <SelectField label="Domain" options={domains} {...bind('domain')} />
          )}
          <SettingsFields bind={bind} />
          <Checkbox
            label="Reuse a matching link"
            hint="If you have one with this URL and these settings."
            {...bind('reuse')}
          />
        </div>
      </details>
      <Alert message={formError} />
      {created && <CreatedLink link={created} />}
    </Form>
  )
}
