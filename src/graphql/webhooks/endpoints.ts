import type { WebhookEndpoint } from '../../db/generated/client.ts';
import {
  createWebhookEndpoint,
  deleteWebhookEndpoint,
  listWebhookEndpoints,
} from '../../features/webhooks/endpoints.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';

const URL_FIELD = { description: 'Where events are posted.' };

export const WebhookEventTypeType = builder.enumType('WebhookEventType', {
  description: 'What a webhook tells of. In its body, SHOW_UPDATED is written `show.updated`.',
  values: {
    BOOKING_CONFIRMED: { description: 'A hold became a booking.' },
    BOOKING_CANCELED: { description: 'A booking gave up some of its seats, or all.' },
    REFUND_DUE: { description: 'A partner has money to give back. Sent only if asked for.' },
    BOOKING_MOVED: {
      description: '`moveShows` gave a booking another hall, time or seat. Sent only if asked for.',
    },
    SHOW_PUBLISHED: { description: 'A show became public.' },
    SHOW_UPDATED: {
      description:
        'A public show, its film, hall or cinema was edited, or it sold out or has seats again.',
    },
    SHOW_CANCELED: { description: 'A public show was cancelled.' },
    SHOW_WITHDRAWN: { description: 'A public show became a draft again, or was deleted.' },
    SHOW_SALES_OPENED: { description: "A show's `salesOpenAt` came. Sent only if asked for." },
    SHOW_SALES_CLOSED: { description: "A show's `salesCloseAt` came. Sent only if asked for." },
  },
});

export const WebhookEndpointType = builder.objectRef<WebhookEndpoint>('WebhookEndpoint').implement({
  description: "A receiver of webhooks. A partner's hears only of that partner's own bookings.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "The endpoint's id." }),
    ownerId: t.exposeID('ownerId', { description: 'The caller who made it.' }),
    url: t.exposeString('url', URL_FIELD),
    secret: t.exposeString('secret', { description: 'For a Standard Webhooks library.' }),
    eventTypes: t.field({
      type: [WebhookEventTypeType],
      nullable: true,
      description: 'What it hears of. Null for the default types.',
      resolve: ({ eventTypes }) => (eventTypes.length > 0 ? eventTypes : null),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    disabledAt: t.expose('disabledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it answered 410 Gone. It hears nothing until `resendWebhookDelivery`.',
    }),
  }),
});

builder.queryField('webhookEndpoints', (t) =>
  t.field({
    type: [WebhookEndpointType],
    description: "A partner's own endpoints or, for the operator, everybody's.",
    resolve: (_, __, { services, caller }) => listWebhookEndpoints(services, caller),
  }),
);

mutation('createWebhookEndpoint', {
  description: 'Starts posting events to a URL. For the operator and partners.',
  input: {
    description: 'A receiver of webhooks.',
    fields: (t) => ({
      url: t.string({ required: true, ...URL_FIELD }),
      eventTypes: t.field({
        type: [WebhookEventTypeType],
        description: 'What it hears of. By default, all but the types that must be asked for.',
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: WebhookEndpointType,
  resolve: createWebhookEndpoint,
});

mutation('deleteWebhookEndpoint', {
  description: 'Deletes an endpoint with its deliveries, pending ones included.',
  input: {
    description: 'An endpoint to delete.',
    fields: (t) => ({ endpointId: t.id({ required: true, description: "The endpoint's id." }) }),
  },
  result: WebhookEndpointType,
  resolve: deleteWebhookEndpoint,
});
