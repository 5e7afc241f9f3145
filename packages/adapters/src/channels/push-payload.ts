import { DeliveryError, type Message } from '@surehop/core'
import { truncateText } from './truncate-text.ts'

/** What is left of a push service's 4,096 bytes after encryption (RFC 8291, section 4). */
const MAX_PAYLOAD_BYTES = 3993
const MAX_TITLE_LENGTH = 200

/** Encodes JSON for the service worker. If it is too large, omits `data`, then truncates `body`. */
export function encodePushPayload(message: Message): Buffer {
  const { eventId: id, type, language, text, data } = message
  const title = truncateText(message.subject, MAX_TITLE_LENGTH)
  const encode = (rest: object): Buffer =>
    Buffer.from(JSON.stringify({ id, type, tag: message.id, language, title, ...rest }))

  const fullPayload = encode({ body: text, data })
  if (fullPayload.length <= MAX_PAYLOAD_BYTES) return fullPayload
  let length = MAX_PAYLOAD_BYTES
  while (length > 0) {
    const payload = encode({ body: truncateText(text, length) })
    const excess = payload.length - MAX_PAYLOAD_BYTES
    if (excess <= 0) return payload
    // One UTF-16 unit takes at most six bytes of JSON, so this never cuts more than it must.
    length -= Math.ceil(excess / 6)
  }
  throw new DeliveryError('The message is too large to push.', { permanent: true })
}
