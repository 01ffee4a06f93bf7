import { afterAll, expect, test } from 'vitest';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(() => usher.stop());

const certificateRules = [{ certificate: 'r 18', ticketTypes: ['child'] }];
const prices = [
  { category: 'Standard', ticketType: 'Child', amount: 500 },
  { category: 'Standard', ticketType: 'Adult', amount: 1000 },
];
const holdChild = (client, showId: string, seat: string, more = {}) =>
  holdSeats(client, showId, [seat], { ...more, ticketTypes: [{ seat, ticketType: 'Child' }] });

test('a ticket type that the certificate rules out is neither offered nor sold, on any channel', async () => {
  const { showId, cinemaId, movieId } = await createShow(usher, {
    prices,
    cinema: { certificateRules },
  });
  expect((await holdChild(usher.operator, showId, 'E1')).status).toBe('ACTIVE');
  await mutate(usher.operator, 'updateMovie', { movieId, certificate: 'R18' });

  const buyers = [
    [await usher.guest(), {}],
    [usher.operator, {}],
    [await keyHolder(usher, 'PARTNER', [cinemaId]), { customerReference: 'c1' }],
  ] as const;
  for (const [index, [buyer, more]] of buyers.entries()) {
    const seat = `${'ABC'[index]}1`;
    const { show } = await buyer.request(
      'query ($showId: ID!) { show(id: $showId) { prices { ticketType { name } } } }',
      { showId },
    );
    expect(show.prices).toEqual([{ ticketType: { name: 'Adult' } }]);
    expect((await holdChild(buyer, showId, seat, more)).code).toBe('TICKET_TYPE_UNAVAILABLE');
    expect((await holdSeats(buyer, showId, [seat], more)).total.amount).toBe(1000);
  }
  await mutate(usher.operator, 'updateCinema', { cinemaId, certificateRules: [] });
  expect((await holdChild(usher.operator, showId, 'D1')).status).toBe('ACTIVE');
});

test('a certificate that a merge brings applies at once', async () => {
  const { showId, movieId } = await createShow(usher, { prices, cinema: { certificateRules } });
  await holdChild(usher.operator, showId, 'E1');
  const duplicateId = await create(usher, 'Movie', {
    title: 'Long Tide',
    runtimeMinutes: 120,
    certificate: 'R18',
  });
  await usher.operator.request(
    'mutation ($input: MergeMoviesInput!) { mergeMovies(input: $input) { __typename } }',
    { input: { movieId, duplicateId } },
  );
  expect((await holdChild(usher.operator, showId, 'A1')).code).toBe('TICKET_TYPE_UNAVAILABLE');
});
