import { createClient } from '../support/client.ts';
import { openSocket } from '../live/raw-socket.ts';

/** The tests stand in for a proxy on loopback, and so can call from any address. */
export const LIMITS_ON = { USHER_RATE_LIMIT: 'on', USHER_TRUSTED_PROXIES: '127.0.0.1' };

export const from = (address: string) => ({ 'x-forwarded-for': address });

export const clientAt = (url: string, address: string, token?: string) =>
  createClient(url, token, from(address));

export function post(url: string, body: BodyInit, headers = {}) {
  return fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    duplex: 'half',
  });
}

/** Each sends one query and gives its result. */
export const TRANSPORTS = {
  async HTTP(url: string, query: string, headers = {}) {
    return (await post(url, JSON.stringify({ query }), headers)).json();
  },
  async 'an event stream'(url: string, query: string, headers = {}) {
    const response = await post(url, JSON.stringify({ query }), {
      ...headers,
      accept: 'text/event-stream',
    });
    return JSON.parse(/^data: (.*)/m.exec(await response.text())[1]);
  },
  async 'a socket'(url: string, query: string, headers = {}) {
    return (await (await openSocket(url, { headers })).init()).ask(query);
  },
};

export const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join(' ');

export const codeOf = (result) => result.errors?.[0].extensions.code;

export const PING = '{ __typename }';

/** Costs 20 points, and reads nothing. */
const COSTLY = `{ show(id: "-") { seats { ${times(95, (i) => `a${i}: row`)} ${'id '.repeat(50)} ${'label '.repeat(45)} } } }`;

/** Uses up exactly this many points of a client's rate. */
export async function spend(client, points: number) {
  for (; points >= 20; points -= 20) await client.request(COSTLY);
  for (; points > 0; points--) await client.request(PING);
}
