import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { importSchedule } from '../import/support.ts';
import { TestClock } from '../support/clock.ts';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { answerSandbox, readSale, startPayment } from '../support/payments.ts';
import { cancelBooking, holdSeats } from '../support/sales.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { book, readQr, run } from '../tickets/support.ts';
import { relayShowEvents } from '../../src/features/feed/relay.ts';

let usher: TestUsher;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
beforeAll(async () => {
  mailbox = await startMailbox();
  const env = {
    SMTP_URL: mailbox.url,
    USHER_MAIL_FROM: 'tickets@usher.example',
    USHER_PAYMENTS: 'sandbox',
  };
  usher = await startTestUsher({ env, clock: new TestClock('2027-07-01T10:00:00Z') });
});
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const startsAt = '2027-07-02T17:30:00Z';
const PATIENCE = { timeout: 15_000 };
const plain = (text: string) => text.replace(/[^\S\n]/g, ' ');
const calendarOf = (mail) =>
  String(mail.attachments.find((a) => a.filename === 'show.ics').content);
const sendTickets = (client, input) => run(client, 'sendTickets', input, '... on Booking { id }');

async function sale(email: string | null, options = {}, name = 'Ada Okafor') {
  const show = await createShow(usher, { startsAt, ...options });
  const contact = { email, name };
  const booking = await book(usher.operator, usher.operator, show.showId, ['A1', 'A2'], {
    contact,
  });
  return { ...show, booking };
}

async function checkout(email: string) {
  const [{ showId }, guest] = [await createShow(usher, { startsAt }), await usher.guest()];
  const { id: holdId } = await holdSeats(guest, showId, ['A1', 'A2'], { contact: { email } });
  return { guest, holdId, ...(await startPayment(guest, holdId, usher.publicUrl)) };
}

async function failedMail(cinemaId?: string, client = usher.operator) {
  const { failedMail } = await client.request(
    'query ($cinemaId: ID) { failedMail(cinemaId: $cinemaId) { nodes { id kind status error } } }',
    { cinemaId },
  );
  return failedMail.nodes;
}
const firstFailure = (cinemaId) =>
  vi.waitUntil(async () => (await failedMail(cinemaId))[0], PATIENCE);

test("a confirmation has codes that scan, a calendar entry, and the cinema's clock and details", async () => {
  const cinema = {
    ...{ name: 'Kino Süd', timeZone: 'Europe/Berlin', currency: 'EUR', locale: 'de-DE' },
    ...{ color: '#b3261e', mailSender: 'karten@kino.example', email: 'kasse@kino.example' },
    ...{ address: 'Lindenstraße 4', taxRateBasisPoints: 700, taxNumber: 'DE123' },
  };
  const { booking } = await sale('ada@example.com', { cinema });
  const mail = await mailbox.find('ada@example.com', 'Your tickets');
  const codes = booking.seats.map((seat) => seat.code);

  expect(mail.from.value).toEqual([{ name: 'Kino Süd', address: 'karten@kino.example' }]);
  expect(mail.replyTo.text).toBe('kasse@kino.example');
  for (const body of [mail.text, mail.html].map(plain)) {
    const parts = [
      'Freitag, 2. Juli 2027 um 19:30',
      '20,00 €',
      '1,30 €',
      'Lindenstraße 4',
      'DE123',
    ];
    for (const part of [...parts, booking.number, booking.url, ...codes])
      expect(body).toContain(part);
  }
  expect(mail.html).toContain('background:#b3261e;color:#ffffff');
  const images = mail.attachments.filter(({ contentType }) => contentType === 'image/png');
  expect(images.map(({ content }) => readQr(content))).toEqual(codes);
  expect(calendarOf(mail)).toContain('DTSTART:20270702T173000Z');
  expect(calendarOf(mail)).not.toContain(booking.token);
});

test('markup and line breaks in a title or a name stay text', async () => {
  const { showId, movieId } = await createShow(usher, { startsAt });
  const title = '<b>Up</b> & "Away"\r\nBcc: eve@example.com\r\nEND:VEVENT';
  expect(await mutate(usher.operator, 'updateMovie', { movieId, title })).toEqual({ id: movieId });
  const contact = { email: 'bo@example.com', name: '<img src=x>", eve@example.com' };
  await book(usher.operator, usher.operator, showId, ['A1'], { contact });
  const mail = await mailbox.find('bo@example.com', 'Your tickets');

  expect(mail.recipients).toEqual(['bo@example.com']);
  expect(mail.from.value[0].address).toBe('tickets@usher.example');
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.html).toContain('&lt;b&gt;Up&lt;/b&gt; &amp; &quot;Away&quot;');
  expect(mail.html).not.toMatch(/<b>|<img src=x/);
  expect(mail.text).toContain(`Hello ${contact.name},`);
  expect(calendarOf(mail).match(/^END:VEVENT/gm)).toHaveLength(1);
});

test('a large party gets twenty codes in the mail, and the rest by the link', async () => {
  const { showId } = await createShow(usher, { startsAt });
  const seats = grid(3, 10).map(({ row, number }) => row + number);
  await book(usher.operator, usher.operator, showId, seats, {
    contact: { email: 'ys@example.com' },
  });
  const { text } = await mailbox.find('ys@example.com', 'Your tickets');
  expect(text.match(/^Code: /gm)).toHaveLength(20);
  expect(text).toContain('all 30 of your tickets');
});

test('cancelling some seats, a booking or a show each says which', async () => {
  const { booking } = await sale('cy@example.com');
  await cancelBooking(usher.operator, booking.id, { seats: ['A2'], reason: 'Rude to staff' });
  const part = await mailbox.find('cy@example.com', 'Part of your booking is cancelled');
  expect(part.text).toContain('Your ticket for A2 can no longer be used. You keep A1.');
  expect(part.text).toContain('You are due a refund of £10.00.');
  expect(part.text).not.toContain('Rude');
  await cancelBooking(usher.operator, booking.id);
  await mailbox.find('cy@example.com', 'Your booking is cancelled');

  const { showId } = await sale('di@example.com');
  await mutate(usher.operator, 'cancelShow', { showId });
  expect((await mailbox.find('di@example.com', 'Your show is cancelled')).text).toContain('A1, A2');
});

test('a moved show gives both times, and replaces the calendar entry', async () => {
  const { showId } = await sale('ed@example.com', { cinema: { locale: 'en-GB' } });
  const before = calendarOf(await mailbox.find('ed@example.com', 'Your tickets'));
  usher.clock.advance({ minutes: 1 });
  await mutate(usher.operator, 'updateShow', { showId, language: 'fr' });
  await mutate(usher.operator, 'updateShow', { showId, startsAt: '2027-07-02T19:00:00Z' });
  const mail = await mailbox.find('ed@example.com', 'Your show has moved');

  expect(mail.text).toMatch(/now starts on .* at 20:00, instead of .* at 18:30/);
  expect(calendarOf(mail)).toContain(/^UID:.*/m.exec(before)[0]);
  expect(before).toContain('SEQUENCE:0');
  expect(calendarOf(mail)).toContain('SEQUENCE:60');
  expect(mailbox.all('ed@example.com')).toHaveLength(2);
});

test('a show that moves while a customer is paying is announced with the tickets', async () => {
  const { holdId, checkoutUrl } = await checkout('max@example.com');
  const { hold } = await usher.operator.request(`{ hold(id: "${holdId}") { show { id } } }`);
  const move = { showId: hold.show.id, startsAt: '2027-07-02T19:00:00Z' };
  await mutate(usher.operator, 'updateShow', move);
  await relayShowEvents(usher.services);
  await answerSandbox(checkoutUrl, 'approve');
  expect((await mailbox.find('max@example.com', 'Your show has moved')).text).toContain(
    'instead of',
  );
});

test('a show that an import moves is announced too', async () => {
  const { cinemaId, movieId } = await sale('io@example.com', { show: { reference: 'r1' } });
  const file = 'reference,hall,title,date,time\nr1,Screen 1,Slack Water,2027-07-02,21:15';
  await mutate(usher.operator, 'updateMovie', { movieId, title: 'Slack Water' });
  const input = { cinemaId, file, moveSold: true };
  expect(await importSchedule(usher.operator, input)).toMatchObject({ updatedCount: 1 });
  expect((await mailbox.find('io@example.com', 'Your show has moved')).text).toContain('9:15');
});

test('paying online and cancelling sends tickets, a cancellation and a refund, once each', async () => {
  const { guest, holdId, checkoutUrl } = await checkout('jo@example.com');
  await answerSandbox(checkoutUrl, 'approve');
  await finishJobs(usher);
  await cancelBooking(guest, (await readSale(usher.operator, holdId)).booking.id);
  expect((await mailbox.find('jo@example.com', 'Your refund')).text).toContain('refunded £20.00');
  await finishJobs(usher);
  const subjects = mailbox.all('jo@example.com').map(({ subject }) => subject.split(':')[0]);
  expect(subjects.sort()).toEqual(['Your booking is cancelled', 'Your refund', 'Your tickets']);
});

test('a customer who pays after the hold has ended is told that they were not charged', async () => {
  const { checkoutUrl } = await checkout('kit@example.com');
  const declined = await checkout('lou@example.com');
  await answerSandbox(declined.checkoutUrl, 'decline');
  // The provider has the money authorised, and Usher hears of it too late.
  const where = { id: checkoutUrl.split('/').at(-1) };
  await usher.services.db.sandboxCheckout.update({
    where,
    data: { state: 'AUTHORIZED', wasAuthorized: true },
  });
  usher.clock.advance({ minutes: 30 });
  const { text } = await mailbox.find('kit@example.com', 'You have not been charged');
  expect(text).toContain('Your payment of £20.00 was not taken. No seats are booked.');
  await finishJobs(usher);
  expect(mailbox.all('kit@example.com')).toHaveLength(1);
  expect(mailbox.all('lou@example.com')).toEqual([]);
});

test('a mail server that is down delays the mail, and not the sale', async () => {
  mailbox.isDown = true;
  const { cinemaId } = await sale('flo@example.com');
  expect(await firstFailure(cinemaId)).toMatchObject({ kind: 'CONFIRMATION', status: 'RETRYING' });
  mailbox.isDown = false;
  await mailbox.find('flo@example.com', 'Your tickets');
  await vi.waitFor(async () => expect(await failedMail(cinemaId)).toEqual([]), PATIENCE);
});

test('mails share a connection, until the server hangs up', async () => {
  mailbox.hangUp();
  const connectionTo = async (address) => {
    await sale(address);
    const { connection } = await mailbox.find(address, 'Your tickets');
    await finishJobs(usher);
    return connection;
  };
  const first = await connectionTo('one@example.com');
  expect(await connectionTo('two@example.com')).toBe(first);
  mailbox.hangUp();
  expect(await connectionTo('three@example.com')).not.toBe(first);
});

test("a refused address is listed for that cinema's staff, who correct it and send again", async () => {
  const { cinemaId, booking } = await sale('nobody@example.com');
  const failure = await firstFailure(cinemaId);
  expect(failure).toMatchObject({ status: 'FAILED', error: expect.stringContaining('550') });
  expect(JSON.stringify([failure, usher.logs])).not.toContain('nobody@');
  const [till, stranger] = [
    await keyHolder(usher, 'BOX_OFFICE', [cinemaId]),
    await keyHolder(usher, 'MANAGER', [(await createShow(usher)).cinemaId]),
  ];
  expect(await failedMail(undefined, till)).toEqual([failure]);
  expect(await failedMail(undefined, stranger)).toEqual([]);
  await expect(failedMail(cinemaId, await keyHolder(usher, 'DOOR'))).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });

  await run(till, 'setContact', { holdId: booking.holdId, email: 'gus@example.com' }, '');
  const again = { bookingId: booking.id, idempotencyKey: 'again' };
  expect((await sendTickets(stranger, again)).code).toBe('NOT_FOUND');
  for (let i = 0; i < 2; i++) expect(await sendTickets(till, again)).toEqual({ id: booking.id });
  await vi.waitFor(async () => expect(await failedMail(cinemaId)).toEqual([]), PATIENCE);
  expect(mailbox.all('gus@example.com')).toHaveLength(1);
});

test('staff retry a failed mail, which needs an address', async () => {
  const { cinemaId, booking } = await sale('nobody2@example.com');
  const { id: mailId } = await firstFailure(cinemaId);
  const correct = (email) =>
    run(usher.operator, 'setContact', { holdId: booking.holdId, email }, '');
  const retry = () => run(usher.operator, 'retryMail', { mailId }, '... on Mail { status }');
  await correct(null);
  expect((await retry()).code).toBe('NO_EMAIL_ADDRESS');
  expect((await sendTickets(usher.operator, { bookingId: booking.id })).code).toBe(
    'NO_EMAIL_ADDRESS',
  );
  await correct('hal@example.com');
  expect(await retry()).toEqual({ status: 'RETRYING' });
  await mailbox.find('hal@example.com', 'Your tickets');
});
