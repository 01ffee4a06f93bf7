// The well-known ways of holding seats. Each takes (show, labels, holdId, expiresAt) and says
// whether it got them all. None has seat rules, prices, idempotency keys or history.
import { Redis } from 'ioredis';
import { serializable } from '../../dist/db/serializable.js';

const PATIENT = { maxWait: 30_000, timeout: 30_000 };

class Taken extends Error {}

const isFree = (seat) => seat.hold_id === null || seat.expires_at <= new Date();

async function claim(tx, showId, labels, holdId, expiresAt) {
  await tx.$executeRaw`
    UPDATE bench_seat SET hold_id = ${holdId}, expires_at = ${expiresAt}
    WHERE show_id = ${showId} AND label = ANY(${labels}::text[])`;
  await tx.$executeRaw`INSERT INTO bench_hold VALUES (${holdId}, ${showId}, ${expiresAt})`;
  return true;
}

export const ways = {
  wholeShow:
    (db) =>
    (showId, labels, ...hold) =>
      serializable(db, async (tx) => {
        const seats = await tx.$queryRaw`SELECT * FROM bench_seat WHERE show_id = ${showId}`;
        const wanted = seats.filter((seat) => labels.includes(seat.label));
        return wanted.every(isFree) && claim(tx, showId, labels, ...hold);
      }),

  serializable:
    (db) =>
    (showId, labels, ...hold) =>
      serializable(db, async (tx) => {
        const seats = await tx.$queryRaw`
        SELECT * FROM bench_seat WHERE show_id = ${showId} AND label = ANY(${labels}::text[])`;
        return seats.every(isFree) && claim(tx, showId, labels, ...hold);
      }),

  forUpdate:
    (db) =>
    (showId, labels, ...hold) =>
      db.$transaction(async (tx) => {
        const seats = await tx.$queryRaw`
        SELECT * FROM bench_seat WHERE show_id = ${showId} AND label = ANY(${labels}::text[])
        ORDER BY label FOR UPDATE`;
        return seats.every(isFree) && claim(tx, showId, labels, ...hold);
      }, PATIENT),

  optimistic: (db) => (showId, labels, holdId, expiresAt) =>
    db
      .$transaction(async (tx) => {
        const claimed = await tx.$executeRaw`
          WITH hold AS (INSERT INTO bench_hold VALUES (${holdId}, ${showId}, ${expiresAt}))
          UPDATE bench_seat SET hold_id = ${holdId}, expires_at = ${expiresAt}
          WHERE show_id = ${showId} AND label = ANY(${labels}::text[])
            AND (hold_id IS NULL OR expires_at <= now())`;
        if (claimed < labels.length) throw new Taken();
        return true;
      }, PATIENT)
      .catch((error) => (error instanceof Taken ? false : Promise.reject(error))),

  redis() {
    const redis = new Redis(process.env.BENCH_REDIS_URL, { enableAutoPipelining: true });
    redis.defineCommand('hold', {
      lua: `if redis.call('exists', unpack(KEYS)) > 0 then return 0 end
            for _, key in ipairs(KEYS) do redis.call('set', key, ARGV[1], 'NX', 'PXAT', ARGV[2]) end
            return 1`,
    });
    return async (showId, labels, holdId, expiresAt) => {
      const keys = labels.map((label) => `${showId}:${label}`);
      return (await redis.hold(keys.length, ...keys, holdId, expiresAt.getTime())) === 1;
    };
  },

  nothing: () => async () => true,
};
