import { afterAll, expect, it } from 'vitest';
import { startAccounts } from '../support/accounts.ts';
import { TestClock } from '../support/clock.ts';
import { createShow, mutateFor } from '../support/fixtures.ts';
import { confirmHold, holdSeats, readHold, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const provider = await startAccounts();
const clock = new TestClock('2027-06-01T09:00:00Z');
const client = { USHER_OIDC_CLIENT_ID: 'site', USHER_OIDC_CLIENT_SECRET: 'hush' };
const usher = await startTestUsher({ clock, env: { ...provider.env, ...client } });
afterAll(() => Promise.all([usher.stop(), provider.stop()]));

const nobody = usher.client();
const FREE = { prices: [{ category: 'Standard', amount: 0 }] };
const idOf = async (caller) => (await caller.request('{ viewer { id } }')).viewer.id;
const member = async () => usher.client(await provider.tokenAt(clock.now()));

async function visitProvider() {
  const { attempt } = await nobody.request('mutation { attempt: startSignIn { url verifier } }');
  const back = new URL((await fetch(attempt.url, { redirect: 'manual' })).headers.get('location'));
  expect(back.origin + back.pathname).toBe(`${usher.url}/signed-in`);
  return { query: back.search, verifier: attempt.verifier };
}
const finish = (input) => mutateFor('AccountToken', nobody, 'finishSignIn', input, 'token');
const handOff = (caller, holdId) => mutateFor('HandOff', caller, 'handOffHold', { holdId }, 'url');
const holderOf = ({ url }) => usher.client(new URL(url).hash.slice(1));
const adopt = (caller, guestToken) =>
  mutateFor('Viewer', caller, 'adoptGuest', { guestToken }, 'id');

it('signs in the same customer as the provider’s own token does, for twelve hours', async () => {
  const site = usher.client((await finish(await visitProvider())).token);
  expect(await idOf(site)).toBe(await idOf(await member()));
  expect(provider.lastAuthorization).toBe(`Basic ${btoa('site:hush')}`);
  clock.advance({ hours: 12 });
  await expect(idOf(site)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it('refuses an answer that is another browser’s, used, or no consent, and logs no secret', async () => {
  const [mine, theirs] = [await visitProvider(), await visitProvider()];
  expect(await finish({ ...theirs, verifier: mine.verifier })).toMatchObject({ field: 'query' });
  expect(await finish(mine)).toHaveProperty('token');
  for (const input of [mine, { query: '', verifier: '' }, { ...theirs, query: '?error=denied' }]) {
    expect(await finish(input)).toMatchObject({ field: 'query' });
  }
  const logs = JSON.stringify(usher.logs);
  expect(logs).toContain('invalid_grant');
  expect(logs).not.toMatch(new RegExp(`hush|eyJ|${mine.verifier}`));
});

it('answers UNAVAILABLE while the provider is down', async () => {
  provider.isDown = true;
  await expect(visitProvider()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  provider.isDown = false;
});

it('hands off one show’s sales for two hours, and the booking stays the customer’s', async () => {
  const [one, other] = [await createShow(usher, FREE), await createShow(usher, FREE)];
  const guest = await usher.guest();
  const hold = await holdSeats(guest, one.showId, ['A1']);
  const elsewhere = await holdSeats(guest, other.showId, ['A1']);
  const holder = holderOf(await handOff(guest, hold.id));

  expect(await readHold(holder, elsewhere.id)).toBeNull();
  expect(await releaseHold(holder, elsewhere.id)).toMatchObject({ code: 'NOT_FOUND' });
  const holds = async (filter = '') =>
    (await holder.request(`{ myHolds${filter} { nodes { id } } }`)).myHolds.nodes;
  expect(await holds()).toEqual([{ id: hold.id }]);
  expect(await holds(`(showId: "${other.showId}")`)).toEqual([]);

  await confirmHold(guest, elsewhere.id);
  const { id } = await confirmHold(holder, hold.id);
  const bookings = async (caller) =>
    (await caller.request('{ myBookings { nodes { id } } }')).myBookings.nodes;
  expect(await bookings(holder)).toEqual([{ id }]);
  expect(await bookings(guest)).toContainEqual({ id });
  clock.advance({ hours: 2 });
  await expect(idOf(holder)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it('lets a hand-off choose seats again in its show, and start nothing elsewhere', async () => {
  const [one, { showId, cinemaId }] = [await createShow(usher), await createShow(usher)];
  const guest = await usher.guest();
  const holder = holderOf(await handOff(guest, (await holdSeats(guest, one.showId, ['A1'])).id));
  expect(await holdSeats(holder, one.showId, ['B1'])).toMatchObject({ status: 'ACTIVE' });

  const notFound = { code: 'NOT_FOUND' };
  expect(await holdSeats(holder, showId, ['A1'])).toMatchObject(notFound);
  const best = mutateFor('Hold', holder, 'holdBestSeats', { showId, count: 2 }, 'id');
  expect(await best).toMatchObject(notFound);
  const place = mutateFor('QueuePlace', holder, 'joinWaitingRoom', { showId }, '__typename');
  expect(await place).toMatchObject(notFound);
  const card = {
    cinemaId,
    amount: 1000,
    returnUrl: usher.url,
    contact: { email: 'a@example.com' },
  };
  await expect(
    mutateFor('GiftCardPurchase', holder, 'buyGiftCard', card, 'id'),
  ).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

it('lets no hand-off be renewed, repeated or adopted, nor adopt a guest', async () => {
  const { showId } = await createShow(usher);
  const [guest, account] = [await usher.guest(), await member()];
  const hold = await holdSeats(guest, showId, ['A1']);
  const ofGuest = holderOf(await handOff(guest, hold.id));
  const ofAccount = holderOf(await handOff(account, (await holdSeats(account, showId, ['B1'])).id));

  const forbidden = { code: 'FORBIDDEN' };
  await expect(ofGuest.request('mutation { renewToken { token } }')).rejects.toMatchObject(
    forbidden,
  );
  await expect(handOff(ofGuest, hold.id)).rejects.toMatchObject(forbidden);
  await expect(adopt(ofAccount, guest.token)).rejects.toMatchObject(forbidden);
  expect(await adopt(account, ofGuest.token)).toMatchObject({ field: 'guestToken' });
  expect(await handOff(account, hold.id)).toMatchObject({ code: 'NOT_FOUND' });
});
