import fc from 'fast-check';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { afterAll, expect, test, vi } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { TestClock } from '../support/clock.ts';
import { create, createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { cancelBooking, confirmHold, holdSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';

const usher = await startTestUsher({ clock: new TestClock('2027-06-01T12:00:00Z') });
afterAll(usher.stop);
const { anonymous, operator, clock } = usher;

/** What docs/partners.md says is not followed, and long lists for staff. Every other field is in the mirror. */
const NOT_FOLLOWED = {
  Show: ['availableSeatCount', 'seats', 'waitingRoom', 'attendance', 'setAsides', 'waitlist'],
  Cinema: ['shows', 'tradingDay', 'filmWeek', 'discounts'],
  Hall: ['seats'],
  Movie: ['shows'],
};

/** A show leads to its cinema, hall and film. Any further node would lead round in a circle. */
const leadsAway = (parent, field) =>
  parent.name !== 'Show' && schema.isSubType(schema.getType('Node'), getNamedType(field.type));

function fieldsOf(type): string {
  return Object.values(type.getFields())
    .filter(({ name }) => !NOT_FOLLOWED[type.name]?.includes(name))
    .filter((field) => !leadsAway(type, field))
    .filter(({ args }) => !args.some(isRequiredArgument))
    .map(({ name, type }) => {
      const inner = getNamedType(type);
      return isLeafType(inner) ? name : `${name} { ${fieldsOf(inner)} }`;
    })
    .join(' ');
}

const BOTH_READS = `query ($cinemaId: ID, $after: String) {
  showChanges(cinemaId: $cinemaId, after: $after) {
    nodes { showId show { ...Whole } } pageInfo { endCursor }
  }
  shows(filter: { cinemaId: $cinemaId, includeCanceled: true }) { nodes { ...Whole } }
}
fragment Whole on Show { ${fieldsOf(schema.getType('Show'))} }`;

/**
 * Keeps a copy of one cinema's shows from the feed alone. Each call follows the feed, and fails
 * unless the copy's shows that are not over equal a fresh read.
 */
function mirrorOf(client, cinemaId: string) {
  const copy = new Map();
  let after: string | undefined;
  return async () => {
    const { showChanges, shows } = await client.request(BOTH_READS, { cinemaId, after });
    after = showChanges.pageInfo.endCursor;
    for (const { showId, show } of showChanges.nodes) copy.set(showId, show);
    const toCome = [...copy.values()].filter((show) => show && new Date(show.endsAt) > clock.now());
    expect(byId(toCome)).toEqual(byId(shows.nodes));
  };
}

const byId = (shows) => Object.fromEntries(shows.map((show) => [show.id, show]));
const inMinutes = (minutes: number) => new Date(clock.now().getTime() + minutes * 60_000);
const edit = (mutation: string, input: object) => run(operator, mutation, input, '__typename');
const pricesAt = (amount: number) => [
  { category: 'Standard', ticketType: 'Adult', amount },
  { category: 'Standard', ticketType: 'Child', amount: 100 },
];
const SEATS = ['A1', 'A2'];

/** Each takes the world and a small number. One that is refused is as good a step as any other. */
const STEPS = {
  fee: ({ cinemaId }, n) => edit('updateCinema', { cinemaId, onlineFee: n, partnerFee: 2 * n }),
  tradingDay: ({ cinemaId }, n) =>
    edit('updateCinema', { cinemaId, tradingDayStartsAt: `0${n}:00` }),
  hallName: ({ hallId }, n) => edit('updateHall', { hallId, name: `Screen ${n}` }),
  hallSeats: ({ hallId }, n) => edit('updateHall', { hallId, seats: grid(1 + (n % 2), 2) }),
  credits: ({ movieId }, n) => edit('updateMovie', { movieId, title: `Part ${n}`, cast: [`${n}`] }),
  runtime: ({ movieId }, n) => edit('updateMovie', { movieId, runtimeMinutes: 60 + n }),
  async merge(world, n) {
    const movieId = await create(usher, 'Movie', { title: `Cut ${n}`, runtimeMinutes: 60 });
    const result = await edit('mergeMovies', { movieId, duplicateId: world.movieId });
    if (!result.code) world.movieId = movieId;
    return result;
  },
  async addShow({ hallId, movieId, showIds }, n) {
    const input = { hallId, movieId, startsAt: inMinutes(150 * n + 5), prices: pricesAt(900) };
    const result = await run(operator, 'createShow', input, '... on Show { id }');
    if (result.id) showIds.push(result.id);
    return result;
  },
  prices: ({ showId }, n) => edit('updateShow', { showId, prices: pricesAt(500 + n) }),
  move: ({ showId }, n) => edit('updateShow', { showId, startsAt: inMinutes(20 * n + 5) }),
  draft: ({ showId }, n) => edit('updateShow', { showId, draft: n < 3 }),
  visibility: ({ showId }, n) =>
    edit('updateShow', { showId, visibility: ['LINK_ONLY', 'TILL_ONLY'][n] ?? 'PUBLIC' }),
  openLater: ({ showId }, n) => edit('updateShow', { showId, salesOpenAt: inMinutes(n + 1) }),
  cancelShow: ({ showId }) => edit('cancelShow', { showId }),
  block: ({ showId }) => edit('blockSeats', { showId, seats: SEATS, reason: 'Wet' }),
  unblock: ({ showId }) => edit('unblockSeats', { showId, seats: SEATS }),
  setAside: ({ showId, partner }, n) =>
    edit('setAsideSeats', {
      ...{ showId, name: 'Theirs', seats: SEATS },
      ...{ partnerId: partner.id, returnsAt: inMinutes(5 * n + 5) },
    }),
  async hold(world, n) {
    const more = { customerReference: `c-${n}` };
    return (world.hold = await holdSeats(world.partner, world.showId, SEATS, more));
  },
  release: ({ partner, hold }) => releaseHold(partner, hold?.id ?? 'none'),
  async book(world, n) {
    const { id = 'none' } = await STEPS.hold(world, n);
    return (world.booking = await confirmHold(world.partner, id, 'order'));
  },
  cancelBooking: ({ booking }) => cancelBooking(operator, booking?.id ?? 'none'),
  wait: (_, n) => Promise.resolve({ waited: clock.advance({ minutes: 10 * n + 2 }) }),
};

/** Time and sales are drawn more often, since most of what they change needs two of them. */
const NAMES = [...Object.keys(STEPS), 'wait', 'wait', 'wait', 'hold', 'book', 'release'];
const RANDOM_RUNS = Number(process.env.MIRROR_RUNS ?? 4);
const anyStep = fc.tuple(fc.constantFrom(...NAMES), fc.nat(9), fc.nat(9));

/** Stories that chance is slow to find, which between them take every step. */
const STORIES = [
  'hold wait hold release book cancelBooking',
  'fee tradingDay hallName hallSeats credits runtime merge prices addShow draft visibility cancelShow',
  'openLater wait move wait wait wait',
  'setAside hold release book cancelBooking wait wait',
  'block unblock setAside hold wait',
].map((story) => [story.split(' ').map((name) => [name, 3, 0])]);

test(
  'after any edits, sales and waits, a mirror kept from the feed equals a fresh read',
  async () => {
    const tookEffect = new Set();
    const partner = await keyHolder(usher, 'PARTNER');

    async function follows(steps) {
      const options = { seats: grid(1, 2), prices: pricesAt(1000), startsAt: inMinutes(300) };
      const { showId, ...ids } = await createShow(usher, options);
      const world = { ...ids, partner, showIds: [showId] };
      const mirrors = [anonymous, partner].map((client) => mirrorOf(client, ids.cinemaId));
      // The end of a hold or a set-aside reaches the feed only once a sweep has recorded it.
      const areLevel = () =>
        Promise.all(
          mirrors.map((mirror) => vi.waitFor(mirror, { timeout: 10_000, interval: 150 })),
        );

      await areLevel();
      for (const [name, n, show] of steps) {
        world.showId = world.showIds[show % world.showIds.length];
        if (!(await STEPS[name](world, n)).code) tookEffect.add(name);
        await areLevel();
      }
    }

    const steps = fc.array(anyStep, { minLength: 15, maxLength: 15 });
    const runs = {
      seed: 15,
      numRuns: STORIES.length + RANDOM_RUNS,
      examples: STORIES,
      endOnFailure: true,
    };
    await fc.assert(fc.asyncProperty(steps, follows), runs);
    expect([...tookEffect].sort()).toEqual(Object.keys(STEPS).sort());
  },
  30_000 * (STORIES.length + RANDOM_RUNS),
);
