import { z } from 'zod';
import { readCommitted } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { InvalidFile, type FileProblem } from '../../domain/import/problems.ts';
import { parseInput } from '../../domain/input.ts';
import { sum, type Money } from '../../domain/money.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { anyId } from '../common/fields.ts';
import { insertRows } from '../common/sql/insert-rows.ts';
import { pace } from '../import/pace.ts';
import { fingerprintOf, isAsChecked, uploadFields } from '../import/upload.ts';
import type { Services } from '../services.ts';
import { readBalances } from './read-balances.ts';
import { entryOf } from './records.ts';
import { lockImports, selectTakenKeys } from './sql/imports.ts';

export interface GiftCardImport {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly warnings: readonly FileProblem[];
  readonly createdCount: number;
  readonly unchangedCount: number;
  readonly emptyCount: number;
  readonly total: Money;
}

const importInput = z.object({ cinemaId: anyId, ...uploadFields });

/** Makes a card for each balance in a file, wholly or not at all. A card is imported only once. */
export async function importGiftCards(
  { db, clock }: Services,
  caller: Caller,
  given: z.input<typeof importInput>,
): Promise<GiftCardImport | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(importInput, given);
  if (input instanceof Refusal) return input;
  const cinema = await db.cinema.findUnique({ where: { id: input.cinemaId } });
  if (!cinema) return notFound('cinema');
  const { id: cinemaId, currency } = cinema;
  const file = await readBalances(input, currency);
  if (file instanceof Refusal) return file;

  return readCommitted(db, async (tx) => {
    await lockImports(tx, cinemaId);
    const keys = file.cards.map(({ key }) => key);
    const taken = new Map((await selectTakenKeys(tx, cinemaId, keys)).map((row) => [row.key, row]));
    const clashes = file.cards
      .filter(({ key }) => taken.get(key)?.imported === null)
      .map(({ place }) => ({ ...place, message: 'The cinema has this code already.' }));
    if (clashes.length > 0) return new InvalidFile(clashes);

    const differing = file.cards
      .filter(({ key, balance }) => (taken.get(key)?.imported ?? balance) !== balance)
      .map(({ place }) => ({
        ...place,
        message: 'This card was imported before with another balance, and stays as it is.',
      }));
    const fresh = file.cards.filter(({ key }) => !taken.has(key));
    const created = fresh.filter(({ balance }) => balance > 0);
    const report = {
      dryRun: input.dryRun,
      warnings: [...file.warnings, ...differing],
      fingerprint: await fingerprintOf(
        created.map(({ key, balance }) => [key, balance]),
        pace(),
      ),
      createdCount: created.length,
      unchangedCount: file.cards.length - fresh.length,
      emptyCount: fresh.length - created.length,
      total: { amount: sum(created, ({ balance }) => balance), currency },
    };
    if (!isAsChecked(report, input)) return new Refusal('EDITED_MEANWHILE');
    if (input.dryRun) return report;

    const common = { cinemaId, currency, stamp: '', createdAt: clock.now() };
    const cards = created.map((card) => ({
      ...card,
      ...common,
      id: newId(),
      importedKey: card.key,
    }));
    const entries = cards.map((card) =>
      entryOf(card, actor, card.createdAt, {
        kind: 'ISSUED',
        amount: card.balance,
        method: 'IMPORTED',
      }),
    );
    await insertRows(tx, 'GiftCard', cards);
    await insertRows(tx, 'GiftCardEntry', entries);
    return report;
  });
}
