import { memoryStore } from '@surehop/adapters/memory'
import { createNotifier } from '@surehop/core'
import { expect, test } from 'vitest'
import { createRecordingChannel } from '#support/notifier'
import { createEvent, startNotifier } from '#support/running-notifier'

test("each channel gets its own message in the recipient's language, for the types that they chose", async () => {
  const email = createRecordingChannel('email')
  const templates = {
    'order.shipped': {
      en: { subject: 'Order {order.id}', text: '{note}' },
      de: { subject: 'Bestellung {order.id}', text: '{items:number} Stück {note}{constructor}' },
    },
  }
  const { notifier, clock, subscribe } = await startNotifier(
    [email],
    { email: 'a', language: 'de-AT', events: ['order.*'] },
    { templates },
  )
  await subscribe('bob', { email: 'b', language: 'ja' })
  const data = { ...createEvent().data, note: '{items}' }
  for (const fields of [
    { data },
    { owner: 'bob', data },
    { id: '2', type: 'other' },
    { owner: 'nobody' },
    { id: '3', owner: 'bob', type: 'bare', data: { a: 1 } },
  ]) {
    await notifier.publish(createEvent(fields))
  }
  await clock.advance(1_000)
  expect(email.sent.map(({ address, subject, text }) => [address, subject, text])).toEqual([
    ['a', 'Bestellung 7', '1.200 Stück {items}'],
    ['b', 'Order 7', '{items}'],
    ['b', 'bare', 'bare\na: 1'],
  ])
})

test('a template for a link event adds to the built-in languages, with a case-insensitive tag', async () => {
  const email = createRecordingChannel('email')
  const templates = { 'link.created': { 'pt-BR': { subject: '{link} foi criado', text: '' } } }
  const { notifier, clock, subscribe } = await startNotifier([email], { email: 'a' }, { templates })
  await subscribe('bob', { email: 'b', language: 'pt-br' })
  for (const owner of ['ann', 'bob']) {
    await notifier.publish(createEvent({ owner, type: 'link.created', data: { link: 'menu' } }))
  }
  await clock.advance(1_000)
  expect(email.sent.map(({ subject }) => subject)).toEqual(['menu was created', 'menu foi criado'])
})

test('rejects a template whose language could not format a number', () => {
  const templates = { news: { en_US: { subject: '{n:number}', text: '' } } }
  expect(() => createNotifier({ store: memoryStore(), channels: [], templates })).toThrow(
    'templates.news.en_US: must be under a language tag',
  )
})
