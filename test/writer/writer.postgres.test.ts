import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sqlState } from '../../src/db/errors.ts';
import { serializable } from '../../src/db/serializable.ts';
import { OPERATOR } from '../../src/domain/caller.ts';
import { holdSeats as submitHold } from '../../src/features/sales/holds.ts';
import { createShow } from '../support/fixtures.ts';
import { confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

let usher, ann, rival;

beforeAll(async () => {
  usher = await startTestUsher();
  ann = await usher.guest();
  rival = new pg.Client(usher.databaseUrl);
  await rival.connect();
});
afterAll(async () => {
  await rival.end();
  await usher.stop();
});

/** Runs `body` for each new row of a table. */
async function onInsert(table: string, name: string, body: string) {
  await rival.query(`
    CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$;
    CREATE TRIGGER ${name} BEFORE INSERT ON "${table}" FOR EACH ROW EXECUTE FUNCTION ${name}()`);
}

const holdTogether = (showId: string, labels: string[]) =>
  Promise.allSettled(
    labels.map((label) => submitHold(usher.services, OPERATOR, { showId, seats: [label] })),
  );

describe('the writer', () => {
  it('writes commands that arrive together in one SERIALIZABLE transaction', async () => {
    await rival.query('CREATE TABLE seen (level text, transaction text)');
    await onInsert(
      'ShowSeat',
      'watch',
      "INSERT INTO seen VALUES (current_setting('transaction_isolation'), txid_current())",
    );

    await holdTogether((await createShow(usher)).showId, ['A1', 'B1', 'C1']);

    const { rows } = await rival.query(
      'SELECT level, count(*)::int FROM seen GROUP BY level, transaction',
    );
    expect(rows).toEqual([{ level: 'serializable', count: 3 }]);
  });

  it('fails only the command that breaks a batch', async () => {
    await onInsert('ShowSeat', 'poison', "IF NEW.label = 'E9' THEN RAISE 'poison'; END IF");
    const { showId } = await createShow(usher);

    const results = await holdTogether(showId, ['A1', 'E9', 'C1']);

    expect(results.map((result) => result.status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await takenSeats(ann, showId)).toEqual({ A1: 'HELD', C1: 'HELD' });
  });

  it('sells other shows while one is locked elsewhere', async () => {
    const [locked, other] = [await createShow(usher), await createShow(usher)];
    await rival.query('BEGIN');
    await rival.query('UPDATE "ShowVersion" SET stamp = \'rival\' WHERE "showId" = $1', [
      locked.showId,
    ]);

    const waiting = holdSeats(ann, locked.showId, ['A1']);
    await expect
      .poll(async () => (await rival.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount)
      .toBeGreaterThan(0);
    expect(await holdSeats(ann, other.showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
    await rival.query('COMMIT');

    expect(await waiting).toMatchObject({ status: 'ACTIVE' });
  });

  it('notices by the row count when its memory is wrong, and reads the show again', async () => {
    const { showId } = await createShow(usher);
    await holdSeats(ann, showId, ['A1']);
    await rival.query(
      `INSERT INTO "ShowSeat" ("showId", label, status, "blockReason") VALUES ($1, 'B1', 'BLOCKED', 'By hand')`,
      [showId],
    );

    expect(await holdSeats(ann, showId, ['B1', 'B2'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
    expect(await takenSeats(ann, showId)).toEqual({ A1: 'HELD', B1: 'BLOCKED' });
  });

  it('has a database behind it that refuses two live tickets for a seat', async () => {
    const { showId } = await createShow(usher);
    const sell = async (seat: string) =>
      confirmHold(usher.operator, (await holdSeats(ann, showId, [seat])).id, 'till');
    await sell('A1');
    const { id } = await sell('B1');

    await expect(
      rival.query(`UPDATE "Ticket" SET label = 'A1' WHERE "bookingId" = $1`, [id]),
    ).rejects.toMatchObject({ constraint: 'Ticket_one_live_for_a_seat' });
  });
});

describe('the retry wrapper', () => {
  let first, second;
  const touch = 'UPDATE "Movie" SET "runtimeMinutes" = "runtimeMinutes" + 1 WHERE id = $1';
  const read = 'SELECT FROM "Movie" WHERE id = $1';

  beforeAll(async () => {
    [first, second] = [(await createShow(usher)).movieId, (await createShow(usher)).movieId];
  });

  /** Lets `sabotage` spoil the first attempt, and gives the errors that attempts ended in. */
  async function failuresOf(sabotage) {
    const failures = [];
    const db = {
      $transaction: (...args) =>
        usher.services.db.$transaction(...args).catch((error) => {
          failures.push({ shape: error.code ?? error.name, state: sqlState(error) });
          throw error;
        }),
    };
    const result = await serializable(db, async (tx) => {
      if (failures.length === 0) await sabotage(tx);
      return 'done';
    });
    expect(result).toBe('done');
    return failures;
  }

  it('retries a 40001 from a model call', async () => {
    const failures = await failuresOf(async (tx) => {
      await tx.$executeRawUnsafe(read, first);
      await rival.query(touch, [first]);
      await tx.movie.update({ where: { id: first }, data: { runtimeMinutes: 90 } });
    });
    expect(failures).toEqual([{ shape: 'P2034', state: '40001' }]);
  });

  it('retries a 40001 from raw SQL', async () => {
    const failures = await failuresOf(async (tx) => {
      await tx.$executeRawUnsafe(read, first);
      await rival.query(touch, [first]);
      await tx.$executeRawUnsafe(touch, first);
    });
    expect(failures).toEqual([{ shape: 'P2010', state: '40001' }]);
  });

  it('retries a 40001 from COMMIT', async () => {
    const failures = await failuresOf(async (tx) => {
      await rival.query('BEGIN ISOLATION LEVEL SERIALIZABLE');
      await rival.query(read, [second]);
      await tx.$executeRawUnsafe(read, first);
      await tx.$executeRawUnsafe(touch, second);
      await rival.query(touch, [first]);
      await rival.query('COMMIT');
    });
    expect(failures).toEqual([{ shape: 'DriverAdapterError', state: '40001' }]);
  });

  it('retries a deadlock', async () => {
    let rivalDone;
    const failures = await failuresOf(async (tx) => {
      // Whoever looks for the deadlock first is its victim.
      await rival.query("BEGIN; SET LOCAL deadlock_timeout = '1min'");
      await rival.query(touch, [second]);
      await tx.$executeRawUnsafe(touch, first);
      rivalDone = rival.query(touch, [first]).then(() => rival.query('COMMIT'));
      await tx.$executeRawUnsafe(touch, second);
    });
    await rivalDone;
    expect(failures).toMatchObject([{ state: '40P01' }]);
  });
});
