import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdIdOf } from '../../src/domain/ids.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { scansOf } from '../tickets/scanners.ts';
import { run } from '../tickets/support.ts';

const CONTACTS = {
  siobhan: { name: 'Siobhán O’Brien', phone: '+44 7700 900123' },
  sam: { name: 'Sam Okafor', phone: '(0113) 496-0000', email: 'post@müller.example' },
  samAgain: { name: 'S. Okafor', phone: '0044 113 4960000', email: 'Post@xn--mller-kva.example' },
  lookalike: { name: 'Łukasz Groß-Li', phone: '+33 6 12 90 01 23', email: 'post@muller.example' },
  taro: { name: '山田太郎', phone: '(202) 555-0143' },
  zoe: { name: 'Zoë D´Arcy'.normalize('NFD'), phone: '٠٧٧٠٠٩٠٠٤٥٦' },
};
let usher, mailbox, showId, cinemaId;
const bookings = {};

beforeAll(async () => {
  mailbox = await startMailbox();
  usher = await startTestUsher({
    env: { SMTP_URL: mailbox.url, USHER_MAIL_FROM: 'karten@kinö.example' },
  });
  ({ showId, cinemaId } = await createShow(usher, { seats: grid(8, 10) }));
  for (const [i, [who, contact]] of Object.entries(CONTACTS).entries()) {
    const hold = await holdSeats(usher.operator, showId, [`${'ABCDEF'[i]}1`], { contact });
    bookings[who] = await confirmHold(usher.operator, hold.id, 'paid');
    usher.clock.advance({ seconds: 1 });
  }
});
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const whose = (id) => Object.keys(bookings).find((who) => bookings[who].id === id);

async function page(filter, more = {}) {
  const { bookings } = await usher.operator.request(
    `query ($filter: BookingFilter, $first: Int, $after: String) {
      bookings(filter: $filter, first: $first, after: $after) {
        nodes { id } pageInfo { hasNextPage endCursor } } }`,
    { filter, ...more },
  );
  return { found: bookings.nodes.map(({ id }) => whose(id)), ...bookings.pageInfo };
}
const search = async (text) => (await page({ cinemaId, search: text })).found;

async function exported(person) {
  const { personalData } = await usher.operator.request(
    `query ($email: String, $phone: String) {
      personalData(email: $email, phone: $phone) { booking { id } } }`,
    person,
  );
  return personalData.map(({ booking }) => whose(booking.id));
}

describe('a search', () => {
  test.each([
    ['siobhan', ['siobhan']],
    ['OBRIEN', ['siobhan']],
    ["o'brien", ['siobhan']],
    ['O´Brien', ['siobhan']],
    ['Okafor, Sam', ['sam']],
    ['Okafor, S.', ['samAgain', 'sam']],
    ['lukasz gross li', ['lookalike']],
    ['Li', ['lookalike']],
    ['zoé darcy', ['zoe']],
    ['太郎', ['taro']],
    ['07700 900123', ['siobhan']],
    ['\u202a+44 (0)7700-900123\u202c', ['siobhan']],
    ['+44 113 496 0000', ['samAgain', 'sam']],
    ['01134960000', ['samAgain', 'sam']],
    ['+1 202 555 0143', ['taro']],
    ['+447700900456', ['zoe']],
    ['07700', ['zoe', 'siobhan']],
    ['post@müller.example', ['lookalike', 'samAgain', 'sam']],
    ['e 1', ['taro']],
    ['Sam O’Brien', []],
    ['+44 7700 900124', []],
    ['%', []],
    ['s％n', []],
    ["'", []],
    ['sam\\', []],
  ])('for %s finds %j', async (text, expected) => {
    expect(await search(text)).toEqual(expected);
  });

  test("finds a booking's number and a ticket's code, as they are printed, typed or scanned", async () => {
    const { id, number } = bookings.taro;
    const { code } = await usher.services.db.ticket.findFirstOrThrow({ where: { bookingId: id } });
    const bare = code.replaceAll('-', '').toLowerCase();
    for (const text of [`#${number}`, `# ${number.toLowerCase()}`, bare, ...scansOf(code)]) {
      expect(await search(text), text).toEqual(['taro']);
    }
  });

  test('finds words that more holds share than it looks up at once', async () => {
    const show = await createShow(usher);
    const contact = { name: 'Jo Bloggs' };
    const { id } = await holdSeats(usher.operator, show.showId, ['A1'], { contact });
    await usher.services.db.$executeRaw`
      INSERT INTO "Hold" SELECT copy.* FROM "Hold" hold, generate_series(1, 1000) n,
        jsonb_populate_record(hold, jsonb_build_object('id', hold.id || n, 'status', 'RELEASED')) copy
      WHERE hold.id = ${id}`;
    const last = await holdSeats(usher.operator, show.showId, ['B1'], { contact });
    bookings['jo'] = await confirmHold(usher.operator, last.id, 'paid');

    expect((await page({ search: 'Bloggs, Jo' })).found).toEqual(['jo']);
  });

  test('comes a page at a time, and keeps to the rest of the filter', async () => {
    const first = await page({ search: 'okafor' }, { first: 1 });
    expect(first).toMatchObject({ found: ['samAgain'], hasNextPage: true });
    expect(await page({ search: 'okafor' }, { first: 1, after: first.endCursor })).toMatchObject({
      found: ['sam'],
      hasNextPage: false,
    });

    const other = await createShow(usher);
    const createdFrom = new Date(usher.clock.now().getTime() - 4000);
    for (const [filter, expected] of [
      [{ showId: other.showId }, []],
      [{ cinemaId: other.cinemaId }, []],
      [{ status: 'CANCELED' }, []],
      [{ createdFrom }, ['samAgain']],
      [{ createdBefore: createdFrom }, ['sam']],
    ]) {
      expect((await page({ ...filter, search: '+44 113 496 0000' })).found).toEqual(expected);
    }
  });
});

describe('an international domain', () => {
  test('gets its mail', async () => {
    await expect.poll(() => usher.services.db.mail.count({ where: { status: 'SENT' } })).toBe(3);
    const { messageId } = await mailbox.find('post@müller.example', 'Your tickets');
    expect(messageId).toMatch(/@xn--kin-una\.example>$/);
  });

  test.each(['post@müller', 'post@müller.example/x', 'post@mül ler.example', 'pöst@example.com'])(
    'does not let %s pass as an address',
    async (email) => {
      expect(await holdSeats(usher.operator, showId, ['H1'], { contact: { email } })).toMatchObject(
        {
          code: 'INVALID_INPUT',
        },
      );
    },
  );

  test.each([
    ['www.kino.example', 'https://www.kino.example/'],
    [' kinö.example:8443/programm ', 'https://xn--kin-una.example:8443/programm'],
    ['http://kino.example', 'http://kino.example/'],
  ])("is a cinema's address, beside the website %s", async (typed, websiteUrl) => {
    const email = 'post@кино.рф';
    const input = { cinemaId, email, websiteUrl: typed };
    expect(
      await run(usher.operator, 'updateCinema', input, '... on Cinema { email websiteUrl }'),
    ).toEqual({ email, websiteUrl });
  });
});

describe("a person's data", () => {
  test.each([
    [{ phone: '07700 900123' }, ['siobhan']],
    [{ phone: '(+44) 113 496 0000' }, ['sam', 'samAgain']],
    [{ phone: '+1-202-555-0143' }, ['taro']],
    [{ email: 'POST@müller.example' }, ['sam', 'samAgain']],
    [{ email: 'post@xn--mller-kva.example' }, ['sam', 'samAgain']],
    [{ email: 'post@muller.example' }, ['lookalike']],
    [{ phone: '900123' }, []],
    [{ phone: '+49 7700 900123' }, []],
    [{ phone: 'Okafor' }, []],
    [{ email: '@müller.example' }, []],
  ])('for %j is that of %j', async (person, expected) => {
    expect(await exported(person)).toEqual(expected);
  });

  test('is erased by a phone number in another form, and nobody else is', async () => {
    const erase = (phone) =>
      run(usher.operator, 'erasePersonalData', { phone }, '... on Erasure { holdCount }');
    expect(await erase('900123')).toEqual({ holdCount: 0 });
    expect(await erase('07700900123')).toEqual({ holdCount: 1 });
    expect(await search('900123')).toEqual(['lookalike']);
    const [{ contactText }] = await usher.services.db
      .$queryRaw`SELECT "contactText" FROM "Hold" WHERE id = ${holdIdOf(bookings.siobhan.id)}`;
    expect(contactText).toBeNull();
  });
});
