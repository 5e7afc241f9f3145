import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { createClient } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Checkbox, TextField } from '../ui/fields.tsx'
import { Form, Submit } from '../ui/form.tsx'
import { Heading } from '../ui/heading.tsx'
import { Alert } from '../ui/states.tsx'
import { Brand } from './brand.tsx'

interface Props {
  /** Why the last session ended, unless the user signed out. */
  reason?: string
  onSignIn(key: string, isPersistent: boolean): void
}

export function SignIn({ reason, onSignIn }: Props): VNode {
  const [text, setText] = useState('')
  const [isPersistent, setIsPersistent] = useState(false)
  const action = useAction()

  async function verifyKey(): Promise<void> {
    const key = text.trim()
    if (!key) throw new Error('Paste your API key.')
    // Other characters cannot be sent in a header.
    if (!/^[!-~]+$/.test(key)) throw new Error('A key has no spaces or special characters.')
    await createClient(key).json('/me')
    onSignIn(key, isPersistent)
  }

  return (
    <main class="gate">
      <Brand />
      <Form class="card stack" action={action} onSubmit={verifyKey}>
        <Heading title="Sign in" />
        <Alert message={reason} />
        <TextField
          label="API key"
          type="password"
          autocomplete="current-password"
          focused
          value={text}
          onChange={setText}
          error={action.error?.message}
        />
        <Checkbox
          label="Stay signed in on this device"
          value={isPersistent}
          onChange={setIsPersistent}
        />
        <Submit action={action}>Sign in</Submit>
      </Form>
      <section class="help">
        <h2>Where do I get a key?</h2>
        <p>
          The server prints an admin key the first time it starts. If that one is lost, make another
          with <code>surehop keys create --admin</code> on the server. If someone else runs Surehop,
          ask them for a key.
        </p>
      </section>
    </main>
  )
}
