// Usher's own server, with only the resolver of holdSeats replaced.
import { newId } from '../../dist/domain/ids.js';
import { Refusal } from '../../dist/domain/refusal.js';
import { schema } from '../../dist/graphql/schema.js';
import { readSettings } from '../../dist/server/settings.js';
import { startUsher } from '../../dist/server/usher.js';
import { ways } from './ways.js';

let hold;

schema.getMutationType().getFields().holdSeats.resolve = async (_, { input }, { services }) => {
  hold ??= ways[process.env.BENCH_WAY](services.db);
  const [id, expiresAt] = [newId(), new Date(Date.now() + 3_600_000)];
  const isHeld = await hold(input.showId, input.seats, id, expiresAt);
  return isHeld ? { id, expiresAt } : new Refusal('SEATS_UNAVAILABLE', { seats: [] });
};

await startUsher(readSettings(process.env));
