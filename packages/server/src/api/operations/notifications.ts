import type { Broadcast, NotificationEvent, Notifier, Preferences } from '@surehop/core'
import { LINK_EVENTS } from '@surehop/core/links/events/link-templates.ts'
import { broadcastSchema, eventSchema } from '@surehop/core/notifications/event.ts'
import { preferencesSchema } from '@surehop/core/notifications/preferences.ts'
import { HttpError } from '@surehop/core/runtime/problems.ts'
import { ownerSchema } from '@surehop/core/runtime/schemas.ts'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import type { Operation } from './operation.ts'
import { deliverySchema } from './response-schemas.ts'

/** Only for the OpenAPI document. Each channel validates its own address. */
const PREFERENCES = {
  name: 'Preferences',
  schema: preferencesSchema.extend({
    webhook: z.object({ url: z.string(), secret: z.string().optional() }).nullish(),
    email: z.string().nullish(),
    sms: z.string().nullish().describe('In E.164, such as +15555550123.'),
    push: z
      .object({ endpoint: z.string(), keys: z.object({ p256dh: z.string(), auth: z.string() }) })
      .nullish(),
  }),
}

const channelsSchema = z.object({
  channels: z.array(z.string()),
  linkEvents: z.array(z.string()),
  pushPublicKey: z.string().nullable(),
})

const deliveriesQuerySchema = z.strictObject({
  failed: z.stringbool().optional().describe('Only failed deliveries.'),
  owner: ownerSchema.optional().describe("For an admin: only this owner's."),
  limit: z.coerce.number().int().min(1).max(1_000).optional(),
  cursor: z.string().optional(),
})

const recipientsSchema = z.array(ownerSchema).optional().describe('Left out, every subscriber.')

export function createNotificationOperations(notifier: Notifier): Operation[] {
  return [
    {
      id: 'getChannels',
      method: 'get',
      path: '/notifications/channels',
      summary: 'List the channels that are set up',
      responses: {
        200: {
          description: 'With what a form needs to offer them.',
          name: 'Channels',
          schema: channelsSchema,
        },
      },
      async handle() {
        const channels = [...new Set(notifier.channels.map(({ name }) => name))]
        const push = notifier.channels.find(({ name }) => name === 'push') as
          | { publicKey?: string }
          | undefined
        return {
          status: 200,
          body: {
            channels,
            linkEvents: LINK_EVENTS.map((name) => `link.${name}`),
            pushPublicKey: push?.publicKey ?? null,
          },
        }
      },
    },
    {
      id: 'getPreferences',
      method: 'get',
      path: '/notifications/preferences',
      summary: "Read your preferences, with the webhook's secret",
      scope: 'manage',
      responses: { 200: { description: 'Empty if you have not subscribed.', ...PREFERENCES } },
      handle: async ({ caller }) => ({
        status: 200,
        body: await notifier.getPreferences(caller.owner),
      }),
    },
    {
      id: 'setPreferences',
      method: 'put',
      path: '/notifications/preferences',
      summary: 'Replace your preferences',
      scope: 'manage',
      body: PREFERENCES,
      responses: { 200: { description: 'As they are stored.', ...PREFERENCES } },
      handle: async ({ caller, body }) => ({
        status: 200,
        body: await notifier.setPreferences(caller.owner, body as Preferences),
      }),
    },
    {
      id: 'publishEvent',
      method: 'post',
      path: '/notifications',
      summary: 'Publish an event to an owner',
      scope: 'admin',
      body: { name: 'Event', schema: eventSchema },
      responses: {
        202: {
          description: 'It is stored.',
          name: 'Published',
          schema: z.object({ deliveries: z.array(z.string()) }),
        },
      },
      handle: async ({ body }) => ({
        status: 202,
        body: await notifier.publish(body as NotificationEvent),
      }),
    },
    {
      id: 'broadcastEvent',
      method: 'post',
      path: '/notifications/broadcasts',
      summary: 'Publish an event to many owners, behind all other messages',
      workload: 'bulk',
      scope: 'admin',
      body: {
        name: 'Broadcast',
        schema: broadcastSchema.extend({ owners: recipientsSchema }),
        maxBytes: 8 * 1024 * 1024,
        // `owners` can fill the body, at about 8 bytes for each.
        maxValues: 1_000_000,
      },
      responses: {
        202: {
          description: 'The audience is stored.',
          name: 'Broadcasting',
          schema: z.object({ recipients: z.int() }),
        },
      },
      async handle({ body }) {
        const { owners, ...broadcast } = parseInput(
          z.looseObject({ owners: recipientsSchema }),
          body,
          'body',
        )
        return { status: 202, body: await notifier.broadcast(broadcast as Broadcast, owners) }
      },
    },
    {
      id: 'listDeliveries',
      method: 'get',
      path: '/notifications/deliveries',
      summary: 'List your deliveries with their attempts, or as an admin all, newest first',
      workload: 'query',
      scope: 'read',
      query: deliveriesQuerySchema,
      responses: {
        200: {
          description: 'One page.',
          name: 'DeliveryPage',
          schema: z.object({ items: z.array(deliverySchema), nextCursor: z.string().nullable() }),
        },
      },
      async handle({ caller, query }) {
        const { owner = caller.admin ? undefined : caller.owner, ...filters } = parseInput(
          deliveriesQuerySchema,
          query,
          'query',
        )
        if (!caller.admin && owner !== caller.owner) {
          throw new HttpError(
            'forbidden',
            "owner: only an admin can list someone else's deliveries",
          )
        }
        return { status: 200, body: await notifier.deliveries({ ...filters, owner }) }
      },
    },
    {
      id: 'replayDelivery',
      method: 'post',
      path: '/notifications/deliveries/{id}/replay',
      summary: 'Queue a failed delivery again',
      scope: 'manage',
      responses: {
        202: { description: 'It is queued.', name: 'Delivery', schema: deliverySchema },
      },
      handle: async ({ caller, params }) => ({
        status: 202,
        body: await notifier.replay(params.id as string, caller.admin ? undefined : caller.owner),
      }),
    },
  ]
}
