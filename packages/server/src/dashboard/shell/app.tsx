import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { createClient } from '../api/client.ts'
import type { Me, Scope } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { readStoredKey, SessionContext, storeKey } from '../state/session.ts'
import { Loaded } from '../ui/states.tsx'
import { Layout } from './layout.tsx'
import { SignIn } from './sign-in.tsx'

interface SignedInProps {
  apiKey: string
  onSignOut(reason?: string): void
}

function SignedIn({ apiKey, onSignOut }: SignedInProps): VNode {
  const api = useMemo(
    () => createClient(apiKey, () => onSignOut('Your key no longer works. Sign in with another.')),
    [apiKey],
  )
  const load = useLoad((signal) => api.json<Me>('/me', { signal }), [api])
  const signOut = (): void => onSignOut()

  function renderSession(me: Me): VNode {
    const hasScope = (scope: Scope): boolean => me.admin || me.scopes.includes(scope)
    return (
      <SessionContext.Provider value={{ api, me, hasScope, signOut }}>
        <Layout />
      </SessionContext.Provider>
    )
  }

  if (load.value) return renderSession(load.value)
  return (
    <main class="gate">
      <Loaded load={load}>{renderSession}</Loaded>
      {load.error && (
        <button type="button" class="quiet" onClick={signOut}>
          Sign out
        </button>
      )}
    </main>
  )
}

export function App(): VNode {
  const [key, setKey] = useState(readStoredKey)
  const [reason, setReason] = useState<string>()

  function signIn(newKey: string, isPersistent: boolean): void {
    storeKey(newKey, isPersistent)
    setKey(newKey)
  }

  function signOut(signOutReason?: string): void {
    storeKey(null)
    setKey(null)
    setReason(signOutReason)
  }

  if (key === null) return <SignIn reason={reason} onSignIn={signIn} />
  return <SignedIn apiKey={key} onSignOut={signOut} />
}
