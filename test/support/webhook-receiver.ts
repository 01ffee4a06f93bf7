import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import type { Client } from './client.ts';
import { run } from '../tickets/support.ts';

export const PATIENCE = { timeout: 15_000 };

/** A webhook receiver on loopback, for one test. `answer` may be changed at any time. */
export async function startReceiver(answer = (response): unknown => response.end()) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.requests.push({ headers: request.headers, body, ...JSON.parse(body) });
    receiver.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.on('connection', () => receiver.connections++);
  onTestFinished(() => server.close().closeAllConnections());
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}/hook`,
    answer,
    connections: 0,
    requests: [],
    async until(count: number) {
      await vi.waitUntil(() => receiver.requests.length >= count, PATIENCE);
      return receiver.requests;
    },
  };
  return receiver;
}

/** An endpoint that is deleted after the test. */
export async function subscribe(client: Client, url: string, eventTypes?: string[]) {
  const fields = '... on WebhookEndpoint { id secret }';
  const endpoint = await run(client, 'createWebhookEndpoint', { url, eventTypes }, fields);
  if (endpoint.id) {
    onTestFinished(() => run(client, 'deleteWebhookEndpoint', { endpointId: endpoint.id }, ''));
  }
  return endpoint;
}

export async function deliveries(client: Client, endpointId: string) {
  const { webhookDeliveries } = await client.request(
    `query ($endpointId: ID) { webhookDeliveries(endpointId: $endpointId) {
      nodes { id eventType status attemptCount error nextAttemptAt }
    } }`,
    { endpointId },
  );
  return webhookDeliveries.nodes;
}

/** Waits until the endpoint's newest delivery is as `isSo` wants it. */
export function deliveryOnce(client: Client, endpointId: string, isSo: (delivery) => unknown) {
  return vi.waitUntil(async () => {
    const [delivery] = await deliveries(client, endpointId);
    return delivery && isSo(delivery) && delivery;
  }, PATIENCE);
}
