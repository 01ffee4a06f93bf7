import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { createShow } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { answerSandbox, startPayment } from '../support/payments.ts';
import { cancelBooking, holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { book, run } from '../tickets/support.ts';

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

const SHOW = {
  startsAt: '2027-07-02T17:30:00Z',
  cinema: { locale: 'en-GB', timeZone: 'Europe/London', currency: 'GBP' },
};
const plain = (text: string) => text.replace(/[^\S\n]/g, ' ');

async function refusalIn(language, input, isPlain = false) {
  const { holdSeats } = await (
    await usher.guest()
  ).request(
    `mutation ($input: HoldSeatsInput!, $language: String, $isPlain: Boolean) {
      holdSeats(input: $input) { ... on Refusal { message(language: $language, plain: $isPlain) } }
    }`,
    { input, language, isPlain },
  );
  return plain(holdSeats.message);
}

test('a refusal comes in the language asked for, with its plurals and lists', async () => {
  const { showId } = await createShow(usher, SHOW);
  await holdSeats(usher.operator, showId, ['A1', 'A2']);
  const two = { showId, seats: ['A1', 'A2'] };
  expect(await refusalIn('de-AT', two)).toBe('Die Plätze A1 und A2 sind nicht mehr frei.');
  expect(await refusalIn('es', two)).toBe('Los asientos A1 y A2 ya no están disponibles.');
  expect(await refusalIn('fr', { showId, seats: ['A1'] })).toBe(
    'La place A1 n’est plus disponible.',
  );
  for (const language of [null, 'ja', 'no such tag']) {
    expect(await refusalIn(language, two)).toBe('Seats A1 and A2 are no longer available.');
  }
});

test.each([
  [{ contact: { email: 'ada@' } }, 'muss die Form name@example.com haben'],
  [{ contact: { phone: 'none' } }, 'muss eine Telefonnummer sein'],
  [{ contact: { name: 'a'.repeat(201) } }, 'darf höchstens 200 Zeichen lang sein'],
  [{ seats: [] }, 'muss mindestens einen Platz nennen'],
  [{ seats: ['A1', 'A1'] }, 'nennt Platz A1 zweimal'],
])('wrong input is explained in German: %#', async (wrong, cause) => {
  const { showId } = await createShow(usher, SHOW);
  expect(await refusalIn('de', { showId, seats: ['A1'], ...wrong }, true)).toBe(cause);
});

test("the payment page, tickets and calendar entry are in the hold's language", async () => {
  const [{ showId }, guest] = [await createShow(usher, SHOW), await usher.guest()];
  const { id: holdId } = await holdSeats(guest, showId, ['A1', 'A2']);
  const contact = { holdId, email: 'lea@example.com', language: 'de' };
  await run(guest, 'setContact', contact, '... on Hold { id }');
  const payment = await startPayment(guest, holdId, usher.publicUrl);
  const page = plain(await (await fetch(payment.checkoutUrl)).text());
  expect(page).toMatch(/lang="de"[^]*20,00 £ zahlen[^]*2 Tickets für/);
  await answerSandbox(payment.checkoutUrl, 'approve');

  const mail = await mailbox.find('lea@example.com', 'Ihre Tickets');
  expect(mail.html).toContain('<html lang="de"');
  for (const body of [mail.text, mail.html].map(plain)) {
    for (const part of ['Freitag, 2. Juli 2027 um 18:30', '20,00 £', 'Platz A1']) {
      expect(body).toContain(part);
    }
  }
  const calendar = mail.attachments.find(({ filename }) => filename === 'show.ics');
  expect(String(calendar.content)).toContain('A1\\, A2\\nBuchung');
});

test('later mail is in the language that the hold remembers', async () => {
  const { showId } = await createShow(usher, SHOW);
  const contact = { email: 'zoe@example.com', name: 'Zoé {x}', language: 'fr-BE' };
  const booking = await book(usher.operator, usher.operator, showId, ['A1', 'A2'], { contact });
  await cancelBooking(usher.operator, booking.id, { seats: ['A2'] });
  const mail = await mailbox.find('zoe@example.com', 'Une partie de votre réservation est annulée');
  expect(mail.text).toContain('Bonjour Zoé {x},');
  expect(mail.text).toContain('Votre billet pour A2 n’est plus valable. Vous gardez A1.');
});
