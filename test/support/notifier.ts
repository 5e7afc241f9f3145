/** A channel of the kind that a user would write. `provider` may hang or throw, given the address. */
export function createRecordingChannel(name, provider, fields) {
  const [tried, sent] = [[], []]
  return {
    name,
    provider: 'recorder',
    tried,
    sent,
    address(input) {
      if (typeof input !== 'string') throw new Error('must be text')
      return input
    },
    async send(message, address) {
      tried.push(message)
      await provider?.(address)
      sent.push({ ...message, address })
    },
    ...fields,
  }
}
