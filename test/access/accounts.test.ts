import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { confirmHold, holdSeats, readHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

let usher, provider, issuer, keys;
let isDown = true;

beforeAll(async () => {
  keys = await generateKeyPair('RS256');
  const documents = {
    '/.well-known/openid-configuration': () => ({ issuer, jwks_uri: `${issuer}/keys` }),
    '/keys': async () => ({ keys: [await exportJWK(keys.publicKey)] }),
  };
  provider = createServer(async (request, response) => {
    if (isDown) response.writeHead(503).end();
    else response.end(JSON.stringify(await documents[request.url]()));
  }).listen(0, '127.0.0.1');
  await once(provider, 'listening');
  issuer = `http://127.0.0.1:${provider.address().port}`;
  usher = await startTestUsher({
    env: { USHER_OIDC_ISSUER: issuer, USHER_OIDC_AUDIENCE: 'usher' },
  });
});
afterAll(async () => {
  await usher.stop();
  provider.close();
});

async function account(claims = {}, key = keys.privateKey) {
  const exp = Math.floor(usher.clock.now().getTime() / 1000) + 3600;
  const payload = { iss: issuer, aud: 'usher', sub: 'member-1', exp, ...claims };
  return usher.client(await new SignJWT(payload).setProtectedHeader({ alg: 'RS256' }).sign(key));
}

it('answers UNAVAILABLE while the provider is down, and then takes its tokens', async () => {
  const member = await account();
  await expect(member.request('{ now }')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  isDown = false;
  expect(await member.request('{ viewer { role } }')).toEqual({ viewer: { role: 'CUSTOMER' } });
});

it('refuses another audience, issuer or key, and a token that has expired', async () => {
  isDown = false;
  const strangers = [
    await account({ aud: 'shop' }),
    await account({ iss: `${issuer}/other` }),
    await account({ exp: 1 }),
    await account({}, (await generateKeyPair('RS256')).privateKey),
  ];
  for (const stranger of strangers) {
    await expect(stranger.request('{ now }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  }
});

it('lets a guest who signs in keep their holds and bookings, and their cap', async () => {
  isDown = false;
  const { showId } = await createShow(usher, {
    prices: [{ category: 'Standard', amount: 0 }],
    rules: { maxSeatsPerCustomer: 2 },
  });
  const [guest, member] = [await usher.guest(), await account()];
  const booking = await confirmHold(guest, (await holdSeats(guest, showId, ['A1'])).id);
  const hold = await holdSeats(guest, showId, ['B1']);

  await member.request(
    'mutation ($input: AdoptGuestInput!) { adoptGuest(input: $input) { __typename } }',
    { input: { guestToken: guest.token } },
  );

  expect(await member.request('{ myBookings { nodes { id } } }')).toEqual({
    myBookings: { nodes: [{ id: booking.id }] },
  });
  expect(await readHold(guest, hold.id)).toBeNull();
  expect(await holdSeats(member, showId, ['C1'])).toMatchObject({ code: 'TOO_MANY_SEATS' });
  expect(await confirmHold(member, hold.id)).toMatchObject({ status: 'CONFIRMED' });
});
