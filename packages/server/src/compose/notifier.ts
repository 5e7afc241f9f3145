import { pushChannel, smtpChannel, twilioChannel, webhookChannel } from '@surehop/adapters/channels'
import {
  type Channel,
  createNotifier,
  type Notifier,
  SurehopError,
  type SurehopEvent,
} from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Settings } from '../config/settings.ts'
import type { Backends } from './backends.ts'

/** Calls `factory`, and prefixes any error with `variableNames`. */
function createChannel(variableNames: string, factory: () => Channel): Channel {
  try {
    return factory()
  } catch (cause) {
    throw new SurehopError('invalid-option', `${variableNames}: ${getRootMessage(cause)}`)
  }
}

function createChannels(settings: Settings): Channel[] {
  const { webhookAllow: allow, smtpUrl, emailFrom = '', twilioAccount, vapidPublicKey } = settings
  const channels = [createChannel('SUREHOP_WEBHOOK_ALLOW', () => webhookChannel({ allow }))]
  for (const [i, url] of smtpUrl.entries()) {
    channels.push(
      createChannel('SUREHOP_SMTP_URL and SUREHOP_EMAIL_FROM', () =>
        smtpChannel({ url, from: emailFrom, provider: i === 0 ? 'smtp' : `smtp-${i + 1}` }),
      ),
    )
  }
  if (twilioAccount) {
    const { twilioToken: authToken = '', twilioFrom: from = '', twilioUrl: baseUrl } = settings
    channels.push(
      createChannel('SUREHOP_TWILIO_*', () =>
        twilioChannel({ accountSid: twilioAccount, authToken, from, baseUrl }),
      ),
    )
  }
  if (vapidPublicKey) {
    const { vapidPrivateKey: privateKey = '', vapidSubject: subject = '' } = settings
    channels.push(
      createChannel('SUREHOP_VAPID_*', () =>
        pushChannel({ publicKey: vapidPublicKey, privateKey, subject, allow }),
      ),
    )
  }
  return [...channels, ...settings.channels]
}

/** Returns undefined for a custom store that lacks the notification ports. */
export function composeNotifier(
  settings: Settings,
  { store, queue }: Backends,
  onEvent: (event: SurehopEvent) => void,
): Notifier | undefined {
  if (!store.notifications || !store.slots || !store.outbox || !(queue ?? store.jobs)) {
    return undefined
  }
  const { templates, marketingCap } = settings
  return createNotifier({
    store,
    queue,
    channels: createChannels(settings),
    templates,
    marketingCap,
    onEvent,
  })
}
