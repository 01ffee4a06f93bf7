import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CINEMA, create, createShow, grid, mutate } from '../support/fixtures.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const prices = [{ category: 'Standard', amount: 1000 }];
const inMinutes = (minutes: number) => new Date(usher.clock.now().getTime() + minutes * 60_000);
const asOperator = (mutation, input, fields?) => mutate(usher.operator, mutation, input, fields);

describe('a new show', () => {
  it('is public and on sale, with the default rules and its times on the wall clock', async () => {
    const { showId } = await createShow(usher, {
      startsAt: '2090-07-01T18:30:00Z',
      cinema: { preShowMinutes: 20, cleaningMinutes: 15 },
    });
    const { show } = await usher.anonymous.request(`{ show(id: "${showId}") {
      status salesStatus localStartsAt localEndsAt endsAt seatCount availableSeatCount
      rules { holdSeconds maxSeatsPerCustomer allowSingleGaps onlineSalesCloseMinutes companionReleaseMinutes }
      movie { title } hall { name cinema { name } } } }`);
    expect(show).toEqual({
      status: 'PUBLISHED',
      salesStatus: 'ON_SALE',
      localStartsAt: '2090-07-01T19:30:00+01:00',
      localEndsAt: '2090-07-01T21:50:00+01:00',
      endsAt: '2090-07-01T20:50:00.000Z',
      seatCount: 50,
      availableSeatCount: 50,
      rules: {
        holdSeconds: 600,
        maxSeatsPerCustomer: 10,
        allowSingleGaps: false,
        onlineSalesCloseMinutes: 0,
        companionReleaseMinutes: 60,
      },
      movie: { title: 'The Long Tide' },
      hall: { name: 'Screen 1', cinema: { name: 'Roxy' } },
    });
  });

  it('occupies its hall for the pre-show, the film and the cleaning', async () => {
    const { showId, hallId, movieId } = await createShow(usher, {
      startsAt: inMinutes(1000),
      cinema: { preShowMinutes: 20, cleaningMinutes: 15 },
    });
    const at = (minutes: number) =>
      asOperator('createShow', { hallId, movieId, prices, startsAt: inMinutes(minutes) });
    const busy = { code: 'HALL_BUSY', message: expect.stringContaining(showId) };
    expect(await at(1154)).toEqual(busy);
    expect(await at(846)).toEqual(busy);
    expect(await at(1155)).toHaveProperty('id');
    expect(await at(845)).toHaveProperty('id');
  });

  it('gets the hall alone when eight ask for it at once', async () => {
    const { hallId, movieId } = await createShow(usher);
    const results = await Promise.all(
      Array.from({ length: 8 }, (_, n) =>
        asOperator('createShow', { hallId, movieId, prices, startsAt: inMinutes(5000 + n) }),
      ),
    );
    expect(results.flatMap(({ code }) => code ?? [])).toEqual(Array(7).fill('HALL_BUSY'));
  });
});

describe('an idempotency key', () => {
  it('makes one of each thing, however often it is sent, and refuses other input', async () => {
    const { cinemaId, hallId, movieId } = await createShow(usher);
    const cases = [
      ['createCinema', CINEMA, { name: 'Other' }],
      ['createHall', { cinemaId, name: 'Two', seats: grid(1, 2) }, { seats: grid(1, 3) }],
      ['createMovie', { title: 'Once', runtimeMinutes: 90 }, { year: 2001 }],
      ['createShow', { hallId, movieId, prices, startsAt: inMinutes(60) }, { draft: true }],
    ] as const;
    for (const [mutation, input, change] of cases) {
      const send = (more = {}) =>
        asOperator(mutation, { ...input, ...more, idempotencyKey: mutation });
      const [first, ...repeats] = await Promise.all([send(), send(), send()]);
      expect(first).toHaveProperty('id');
      expect(repeats).toEqual([first, first]);
      expect(await send(change)).toHaveProperty('code', 'IDEMPOTENCY_KEY_REUSED');
    }
  });

  it('is not used up by a refusal, and still answers once the show has started', async () => {
    const { hallId, movieId } = await createShow(usher);
    const input = { hallId, movieId, prices, idempotencyKey: 'late' };
    const refused = await asOperator('createShow', { ...input, startsAt: inMinutes(-1) });
    expect(refused.field).toBe('startsAt');
    const startsAt = inMinutes(1);
    const made = await asOperator('createShow', { ...input, startsAt });
    usher.clock.advance({ minutes: 2 });
    expect(await asOperator('createShow', { ...input, startsAt })).toEqual({ id: made.id });
  });
});

describe('bad input', () => {
  const invalid = (field: string, cause: string) => ({
    code: 'INVALID_INPUT',
    field,
    message: expect.stringContaining(cause),
  });

  it.each([
    [{ timeZone: 'Europe/Leeds' }, 'timeZone', 'Europe/Leeds is not an IANA time zone'],
    [{ timeZone: '+01:00' }, 'timeZone', 'not an IANA time zone'],
    [{ currency: 'XYZ' }, 'currency', 'XYZ is not an ISO 4217 currency'],
    [{ name: 'a\0b' }, 'name', 'NUL'],
    [{ city: '  ' }, 'city', 'empty'],
    [{ logoUrl: 'javascript:alert(1)' }, 'logoUrl', 'http or https'],
    [{ termsUrl: '/terms' }, 'termsUrl', 'http or https'],
    [{ color: 'red;}' }, 'color', 'colour'],
    [{ mailSender: 'a@example.com\r\nBcc: b@example.com' }, 'mailSender', 'email address'],
    [{ locale: 'en_GB' }, 'locale', 'language tag'],
    [{ locale: 'English' }, 'locale', 'language tag'],
    [{ latitude: 53.8 }, 'longitude', 'go together'],
    [{ latitude: 91, longitude: 0 }, 'latitude', '-90 to 90'],
    [{ onlineFee: -1 }, 'onlineFee', 'whole number from 0'],
  ])('in a cinema is named: %j', async (change, field, cause) => {
    const result = await asOperator('createCinema', { ...CINEMA, ...change });
    expect(result).toEqual(invalid(field, cause));
  });

  it('in a hall is named, and 5,000 seats is the most', async () => {
    const { cinemaId } = await createShow(usher);
    const hall = (change) =>
      asOperator(
        'createHall',
        { cinemaId, name: 'New', seats: grid(1, 2), ...change },
        'seatCount',
      );
    const twins = [...grid(1, 1), { row: 'a', number: '1', x: 5, y: 0 }];
    expect(await hall({ seats: twins })).toEqual(invalid('seats[1].number', 'two seats'));
    expect(await hall({ seats: grid(3, 1667) })).toEqual(invalid('seats', '5001'));
    expect(await hall({ name: 'screen1' })).toEqual(invalid('name', 'Screen 1'));
    expect(await hall({ cinemaId: 'a\0' })).toHaveProperty('code', 'NOT_FOUND');
    expect(await hall({ seats: grid(50, 100) })).toEqual({ seatCount: 5000 });
  });

  it('in a show is named', async () => {
    const { hallId, movieId } = await createShow(usher, { show: { reference: 'R1' } });
    const show = (change) =>
      asOperator('createShow', { hallId, movieId, prices, startsAt: inMinutes(60), ...change });
    const cases = [
      [{ startsAt: inMinutes(-1) }, 'startsAt', 'in the past'],
      [{ startsAt: '9999-12-31T23:00:00Z' }, 'startsAt', 'before 2200'],
      [{ prices: [{ category: 'Sofa', amount: 1 }] }, 'prices', 'no price for the Standard seats'],
      [{ prices: [...prices, ...prices] }, 'prices[1].ticketType', 'two prices for Adult'],
      [{ prices: [{ ...prices[0], amount: -1 }] }, 'prices[0].amount', 'from 0'],
      [{ prices: [{ ...prices[0], channels: [] }] }, 'prices[0].channels', 'at least one'],
      [{ prices: null }, 'prices', 'either prices or priceListId'],
      [{ priceListId: 'x' }, 'prices', 'either prices or priceListId'],
      [{ rules: { holdSeconds: 3601 } }, 'rules.holdSeconds', '1 to 3600'],
      [{ rules: { maxSeatsPerCustomer: 0 } }, 'rules.maxSeatsPerCustomer', '1 to 1000'],
      [{ salesOpenAt: inMinutes(180) }, 'salesOpenAt', 'before the show ends'],
      [{ reference: 'R1' }, 'reference', 'another show'],
    ] as const;
    for (const [change, field, cause] of cases) {
      expect(await show(change)).toEqual(invalid(field, cause));
    }
    expect(await show({ hallId: '\0' })).toHaveProperty('code', 'NOT_FOUND');
    expect(await show({ movieId: hallId })).toHaveProperty('code', 'NOT_FOUND');
  });

  it('in a film is named, and two films cannot race for one outside id', async () => {
    const film = { title: 'Twin', runtimeMinutes: 90 };
    await create(usher, 'Movie', { ...film, tmdbId: '42' });
    const movie = (change) => asOperator('createMovie', { ...film, ...change });
    expect(await movie({ runtimeMinutes: 0 })).toEqual(invalid('runtimeMinutes', 'from 1'));
    expect(await movie({ imdbId: '123' })).toEqual(invalid('imdbId', 'IMDb id'));
    expect(await movie({ tmdbId: '42' })).toEqual(invalid('tmdbId', 'belongs to Twin'));
    const race = await Promise.all([1, 2, 3, 4].map(() => movie({ imdbId: 'tt0000001' })));
    expect(race.flatMap(({ field }) => field ?? [])).toEqual(['imdbId', 'imdbId', 'imdbId']);
  });
});
