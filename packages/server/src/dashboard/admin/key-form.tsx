import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Scope } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { Checkbox, TextField } from '../ui/fields.tsx'
import { Form, Submit } from '../ui/form.tsx'
import { Secret } from '../ui/secret.tsx'
import { Alert } from '../ui/states.tsx'
import { useFields } from '../ui/use-fields.ts'

const SCOPES: [Scope, string][] = [
  ['read', 'See links and their clicks.'],
  ['create', 'Make links.'],
  ['manage', 'Edit, disable and delete.'],
  ['admin', 'Everything, for every owner.'],
]

const INITIAL_VALUES = {
  owner: '',
  name: '',
  read: true,
  create: true,
  manage: true,
  admin: false,
}

export function KeyForm({ onCreated }: { onCreated(): void }): VNode {
  const { api } = useSession()
  const action = useAction()
  const { values, formError, bind, reset } = useFields(INITIAL_VALUES, action.error)
  const [secret, setSecret] = useState<string>()

  async function createKey(): Promise<void> {
    const owner = values.owner.trim()
    const scopes = SCOPES.map(([scope]) => scope).filter((scope) => values[scope])
    if (!owner) throw new Error('owner: name the person or team that the key is for')
    if (scopes.length === 0) throw new Error('Choose at least one scope.')
    const body = { owner, name: values.name.trim() || undefined, scopes }
    const { key } = await api.json<{ key: string }>('/keys', { method: 'POST', body })
    setSecret(key)
    reset(INITIAL_VALUES)
    onCreated()
  }

  return (
    <Form class="card stack" action={action} onSubmit={createKey}>
      <div class="fields">
        <TextField label="Owner" hint="A person or a team." {...bind('owner')} />
        <TextField label="Name" hint="Optional: what the key is for." {...bind('name')} />
      </div>
      <fieldset class="fields scopes">
        <legend>Scopes</legend>
        {SCOPES.map(([scope, hint]) => (
          <Checkbox key={scope} label={scope} hint={hint} {...bind(scope)} />
        ))}
      </fieldset>
      <Alert message={formError} />
      <div class="actions">
        <Submit action={action}>Create key</Submit>
      </div>
      {secret && (
        <Secret key={secret} label="The new key" text={secret} focused>
          Copy it now. It is shown only this once.
        </Secret>
      )}
    </Form>
  )
}
