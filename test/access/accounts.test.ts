import { generateKeyPair } from 'jose';
import { afterAll, expect, it } from 'vitest';
import { startAccounts } from '../support/accounts.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { startPayment } from '../support/payments.ts';
import { changeHold, confirmHold, holdBestSeats, holdSeats, readHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, NOT_ADMITTED, queueUp, round, standing } from '../waiting-room/support.ts';

const provider = await startAccounts();
const usher = await startTestUsher({ env: { ...provider.env, USHER_PAYMENTS: 'sandbox' } });
afterAll(async () => {
  await usher.stop();
  provider.stop();
});

const account = async (claims?, key?) =>
  usher.client(await provider.tokenAt(usher.clock.now(), claims, key));

const reasonsLogged = () =>
  usher.logs.filter(({ msg }) => /account|provider/.test(msg)).map(({ reason }) => reason);

const adopt = (member, guest) =>
  member.request(
    'mutation ($input: AdoptGuestInput!) { adoptGuest(input: $input) { __typename } }',
    { input: { guestToken: guest.token } },
  );

it('answers UNAVAILABLE while the provider is down, and then takes its tokens', async () => {
  provider.isDown = true;
  const member = await account();
  await expect(member.request('{ now }')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(reasonsLogged()).toContainEqual(expect.stringContaining('answered with status 503'));
  provider.isDown = false;
  expect(await member.request('{ viewer { role } }')).toEqual({ viewer: { role: 'CUSTOMER' } });
});

it('refuses another audience, issuer or key, and a token that has expired', async () => {
  const strangers = [
    await account({ aud: 'shop' }),
    await account({ iss: `${provider.issuer}/other` }),
    await account({ exp: 1 }),
    await account({}, (await generateKeyPair('RS256')).privateKey),
  ];
  usher.logs.length = 0;
  for (const stranger of [...strangers, ...strangers]) {
    await expect(stranger.request('{ now }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  }
  const causes = ['"aud"', 'USHER_OIDC_ISSUER', '"exp"', 'SIGNATURE'];
  expect(reasonsLogged()).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(JSON.stringify(usher.logs)).not.toMatch(/member-1|eyJ/);
});

it("allows the provider's clock to be up to a minute out", async () => {
  const now = Math.floor(usher.clock.now().getTime() / 1000);
  const ask = async (claims) => (await account(claims)).request('{ viewer { role } }');
  for (const claims of [{ nbf: now + 59 }, { exp: now - 59 }]) {
    expect(await ask(claims)).toEqual({ viewer: { role: 'CUSTOMER' } });
  }
  for (const claims of [{ nbf: now + 61 }, { exp: now - 61 }]) {
    await expect(ask(claims)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  }
});

it('lets a guest who signs in keep their holds and bookings, and their cap', async () => {
  const { showId } = await createShow(usher, {
    prices: [{ category: 'Standard', amount: 0 }],
    rules: { maxSeatsPerCustomer: 2 },
  });
  const [guest, member] = [await usher.guest(), await account()];
  const booking = await confirmHold(guest, (await holdSeats(guest, showId, ['A1'])).id);
  const hold = await holdSeats(guest, showId, ['B1']);

  await adopt(member, guest);

  expect(await member.request('{ myBookings { nodes { id } } }')).toEqual({
    myBookings: { nodes: [{ id: booking.id }] },
  });
  expect(await readHold(guest, hold.id)).toBeNull();
  expect(await holdSeats(member, showId, ['C1'])).toMatchObject({ code: 'TOO_MANY_SEATS' });
  expect(await confirmHold(member, hold.id)).toMatchObject({ status: 'CONFIRMED' });
});

it('lets a guest who signs in keep their payment, and tells nobody of it', async () => {
  const { db } = usher.services;
  const { showId } = await createShow(usher);
  const [guest, member] = [await usher.guest(), await account({ sub: 'payer' })];
  const hold = await holdSeats(guest, showId, ['A1']);
  const { id } = await startPayment(guest, hold.id, usher.url);
  const traces = async () => [
    await db.historyEntry.count({ where: { showId } }),
    await db.$queryRaw`SELECT id FROM pgboss.job WHERE data->>'paymentId' = ${id}`,
  ];
  const before = await traces();

  await adopt(member, guest);

  const { ownerId } = await db.hold.findFirstOrThrow({ where: { showId } });
  expect(await db.payment.findMany({ where: { showId } })).toMatchObject([{ payerId: ownerId }]);
  expect(await readHold(member, hold.id)).toMatchObject({ status: 'ACTIVE' });
  expect(await traces()).toEqual(before);
});

it('lets a guest who signs in keep their turn, or the better of two places', async () => {
  const { showId, guests } = await queueUp(usher, { count: 4 });
  const [ann, bob] = [await account({ sub: 'ann' }), await account({ sub: 'bob' })];
  expect(await standing(showId, bob)).toEqual([4]);

  await adopt(ann, guests[0]);
  await adopt(bob, guests[1]);
  await adopt(bob, guests[2]);
  await round(usher, showId);

  expect(await standing(showId, ann, bob, guests[3])).toEqual(['ADMITTED', 1, 2]);
  expect(await holdSeats(guests[0], showId, ['A1'])).toMatchObject(NOT_ADMITTED);
  expect(await holdSeats(ann, showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
});

it("sends a guest to the cinema's sign-in for a show that needs an account", async () => {
  const { showId, cinemaId } = await createShow(usher);
  const [guest, member] = [await usher.guest(), await account()];
  const earlier = await holdSeats(guest, showId, ['A1']);
  await mutate(usher.operator, 'updateShow', { showId, rules: { requireSignIn: true } });
  const refused = { code: 'SIGN_IN_REQUIRED' };

  expect(await holdSeats(guest, showId, ['B1'])).toMatchObject(refused);
  expect(await holdBestSeats(guest, showId, 2)).toMatchObject(refused);
  expect(await changeHold(guest, earlier.id, { add: ['A2'] })).toMatchObject(refused);
  expect(await join(guest, showId)).toMatchObject({ ...refused, signInUrl: null });
  const signInUrl = 'https://roxy.example/sign-in';
  await mutate(usher.operator, 'updateCinema', { cinemaId, signInUrl });
  expect(await join(guest, showId)).toMatchObject({ ...refused, signInUrl });

  expect(await holdSeats(member, showId, ['B1'])).toMatchObject({ status: 'ACTIVE' });
  expect(await holdSeats(usher.operator, showId, ['C1'])).toMatchObject({ status: 'ACTIVE' });
});
