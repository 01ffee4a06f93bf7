import { afterAll, expect, test } from 'vitest';
import { relayShowEvents } from '../../src/features/feed/relay.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import { exchangeBooking } from '../support/payments.ts';
import { cancelBooking } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { book, run } from '../tickets/support.ts';

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { SMTP_URL: mailbox.url } });
const { operator } = usher;
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const sell = (showId, seats, contact) => book(operator, operator, showId, seats, { contact });

async function move(showId: string, hours: number) {
  const startsAt = new Date(usher.clock.now().getTime() + hours * 3_600_000);
  expect(await mutate(operator, 'updateShow', { showId, startsAt })).toEqual({ id: showId });
  await relayShowEvents(usher.services);
  await finishJobs(usher);
}

/** The calendar file of the latest mail to an address, as its properties. */
async function latestEntry(address: string) {
  await finishJobs(usher);
  const file = mailbox.all(address).findLast(hasCalendar).attachments.at(-1);
  const lines = String(file.content).replaceAll('\r\n ', '').split('\r\n');
  const entry = Object.fromEntries(lines.map((line) => /^([A-Z-]+).(.*)/.exec(line).slice(1)));
  expect(file.headers.get('content-type').params.method).toBe(entry.METHOD);
  return entry;
}
const hasCalendar = (mail) => mail.attachments.some(({ filename }) => filename === 'show.ics');

async function callsToMake(cinemaId?: string, client = operator) {
  const { phoneCallsToMake } = await client.request(
    `query ($cinemaId: ID) {
      phoneCallsToMake(cinemaId: $cinemaId) { nodes { id kind hold { contact { phone } } } }
    }`,
    { cinemaId },
  );
  return phoneCallsToMake.nodes.map(({ hold, ...call }) => ({ ...call, ...hold.contact }));
}

test('one calendar entry follows a booking through moves and exchanges, to its cancellation', async () => {
  const email = 'cal@example.com';
  const cinema = { name: 'The "Roxy"; Leeds', email: 'desk@roxy.example' };
  const { showId } = await createShow(usher, { cinema });
  const booking = await sell(showId, ['A1', 'A2'], { email });
  const entries = [await latestEntry(email)];
  usher.clock.advance({ seconds: 5 });
  await move(showId, 30);
  entries.push(await latestEntry(email));
  const second = await exchangeBooking(operator, booking.id, ['B1', 'B2']);
  entries.push(await latestEntry(email));
  const third = await exchangeBooking(operator, second.id, ['C1', 'C2']);
  entries.push(await latestEntry(email));
  await cancelBooking(operator, third.id, { seats: ['C2'] });
  entries.push(await latestEntry(email));
  await cancelBooking(operator, third.id);
  entries.push(await latestEntry(email));

  for (const [i, entry] of entries.entries()) {
    expect(entry.UID).toBe(`${booking.id}@usher`);
    expect(entry.ORGANIZER).toMatch(/^CN="[^"]*Roxy[^"]*":mailto:desk@roxy.example$/);
    expect(Number(entry.SEQUENCE)).toBeGreaterThan(Number(entries[i - 1]?.SEQUENCE ?? -1));
  }
  expect(entries.at(-2)).toMatchObject({
    METHOD: 'PUBLISH',
    DESCRIPTION: expect.stringContaining('Screen 1: C1\\n'),
  });
  expect(entries.at(-1)).toMatchObject({ METHOD: 'CANCEL', STATUS: 'CANCELLED' });
});

test.each([true, undefined])(
  "a show's cancellation mail gives the reason only if it is shared (%s)",
  async (shareReason) => {
    const email = `why-${shareReason}@example.com`;
    const { showId } = await createShow(usher);
    await sell(showId, ['A1'], { email });
    await mutate(operator, 'cancelShow', { showId, reason: 'A <b>leak</b>', shareReason });
    const { text, html } = await mailbox.find(email, 'Your show is cancelled');
    expect(text.includes('A <b>leak</b>')).toBe(Boolean(shareReason));
    expect(html.includes('A &lt;b&gt;leak')).toBe(Boolean(shareReason));
  },
);

test('a customer with only a phone number is rung once about moves, and again about a cancellation', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const phone = '0113 496 0000';
  await sell(showId, ['A1'], { phone });
  await sell(showId, ['B1'], { phone: '0113 496 0001', email: 'mailed@example.com' });
  await sell(showId, ['C1'], { name: 'Out of reach' });
  const leaver = await sell(showId, ['D1'], { phone: '0113 496 0002' });
  await move(showId, 26);
  await move(showId, 28);
  await cancelBooking(operator, leaver.id);
  await finishJobs(usher);
  const calls = await callsToMake(cinemaId);
  expect(calls).toMatchObject([{ kind: 'SHOW_MOVED', phone }]);

  const till = await keyHolder(usher, 'BOX_OFFICE', [cinemaId]);
  const stranger = await keyHolder(usher, 'MANAGER', [(await createShow(usher)).cinemaId]);
  const record = (client) =>
    run(client, 'recordPhoneCall', { phoneCallId: calls[0].id }, '... on PhoneCall { madeAt }');
  expect(await callsToMake(undefined, stranger)).toEqual([]);
  expect(await record(stranger)).toMatchObject({ code: 'NOT_FOUND' });
  const madeAt = usher.clock.now().toISOString();
  expect(await record(till)).toEqual({ madeAt });
  usher.clock.advance({ seconds: 1 });
  expect(await record(till)).toEqual({ madeAt });
  expect(await callsToMake(undefined, till)).toEqual([]);

  await mutate(operator, 'cancelShow', { showId });
  await finishJobs(usher);
  expect(await callsToMake(cinemaId)).toMatchObject([{ kind: 'CANCELLATION', phone }]);
});
