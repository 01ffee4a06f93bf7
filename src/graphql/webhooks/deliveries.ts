import type { WebhookDelivery } from '../../db/generated/client.ts';
import {
  listWebhookDeliveries,
  resendWebhookDelivery,
} from '../../features/webhooks/deliveries.ts';
import { findWebhookEndpoints } from '../../features/webhooks/endpoints.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { WebhookEndpointType, WebhookEventTypeType } from './endpoints.ts';

const StatusType = builder.enumType('WebhookDeliveryStatus', {
  description: 'How far a webhook has come.',
  values: {
    PENDING: { description: 'It will be tried at `nextAttemptAt`.' },
    DELIVERED: { description: 'The receiver answered with a 2xx status.' },
    FAILED: { description: 'Every attempt has failed.' },
  },
});

const WebhookDeliveryType = builder.objectRef<WebhookDelivery>('WebhookDelivery').implement({
  description: 'One event on its way to one endpoint. It is kept for 30 days.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The delivery's id." }),
    endpoint: t.field({
      type: WebhookEndpointType,
      description: 'Where it goes.',
      resolve: (delivery, _, { get }) => get(findWebhookEndpoints, delivery.endpointId),
    }),
    eventId: t.exposeID('eventId', { description: 'Its `webhook-id` header, on every attempt.' }),
    eventType: t.expose('eventType', { type: WebhookEventTypeType, description: 'What happened.' }),
    body: t.exposeString('body', { description: 'The JSON that is posted.' }),
    status: t.expose('status', { type: StatusType, description: 'Where it stands.' }),
    attemptCount: t.exposeInt('attempts', { description: 'How many times it has been posted.' }),
    error: t.exposeString('error', { nullable: true, description: 'Why the last attempt failed.' }),
    nextAttemptAt: t.expose('nextAttemptAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it is due, while it is pending.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was queued.' }),
  }),
});

builder.queryField('webhookDeliveries', (t) =>
  t.field({
    type: connectionOf(WebhookDeliveryType),
    description: "A partner's own deliveries or, for the operator, everybody's. Newest first.",
    args: {
      endpointId: t.arg.id({ description: 'Only those to this endpoint.' }),
      status: t.arg({ type: StatusType, description: 'Only those that stand so.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listWebhookDeliveries(services, caller, args)),
  }),
);

mutation('resendWebhookDelivery', {
  description: 'Makes a delivery due now, whatever its status. It keeps its `webhook-id`.',
  input: {
    description: 'A delivery to send again.',
    fields: (t) => ({ deliveryId: t.id({ required: true, description: "The delivery's id." }) }),
  },
  result: WebhookDeliveryType,
  resolve: resendWebhookDelivery,
});
