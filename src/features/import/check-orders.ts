import { groupBy } from '../../domain/collections.ts';
import { seatTickets } from '../../domain/import/old-tickets.ts';
import type { Order } from '../../domain/import/orders.ts';
import { quoted, type FileProblem } from '../../domain/import/problems.ts';
import type { Services } from '../services.ts';
import { batchesOf } from './pace.ts';
import { selectBarcodes } from './sql/select-barcodes.ts';
import { selectImported, type ImportedOrder } from './sql/select-imported.ts';

interface Checked {
  /** The orders that have not been imported before. */
  readonly fresh: readonly Order[];
  readonly problems: readonly FileProblem[];
}

/** Sets a file's orders against what is stored. It locks nothing, so the writer checks seats again. */
export async function checkOrders(
  services: Services,
  cinemaId: string,
  orders: readonly Order[],
): Promise<Checked> {
  const { showStates, clock } = services;
  const fresh: Order[] = [];
  const problems: FileProblem[] = [];
  const earlierHashes = await earlierImports(services, cinemaId, orders);
  for (const [showId, own] of groupBy(orders, (order) => order.showId)) {
    const changed = own.filter((order) => {
      const hashes = earlierHashes(order);
      return hashes.length > 0 && !hashes.includes(order.hash);
    });
    const unknown = own.filter((order) => earlierHashes(order).length === 0);
    const state = (await showStates.current([showId])).get(showId);
    if (!state) throw new Error(`Show ${showId} was deleted during an import`);
    const tickets = unknown.flatMap((order) => order.tickets);
    problems.push(...changed.map(changedOrder));
    problems.push(...seatTickets(state, tickets, clock.now()).problems);
    fresh.push(...unknown);
  }
  return { fresh, problems: problems.concat(await barcodesInUse(services, cinemaId, fresh)) };
}

/** Gives the hashes that an order was imported with, for its show or for one that had its show's name. */
async function earlierImports(
  { db }: Services,
  cinemaId: string,
  orders: readonly Order[],
): Promise<(order: Order) => string[]> {
  const stored: ImportedOrder[] = [];
  for (const numbers of batchesOf([...new Set(orders.map(({ number }) => number))])) {
    stored.push(...(await selectImported(db, cinemaId, numbers)));
  }
  const byNumber = groupBy(stored, ({ number }) => number);
  return ({ number, showId, showName }) =>
    (byNumber.get(number) ?? [])
      .filter((it) => it.showId === showId || it.showName === showName)
      .map(({ hash }) => hash);
}

function changedOrder({ number, tickets }: Order): FileProblem {
  const message = `Order ${quoted(number)} was imported before, with other tickets. Change that booking at the till, and take the order out of the file.`;
  return { line: tickets[0]?.place.line ?? null, column: null, message };
}

/** The barcode of a cancelled ticket is free, since the old system may have reissued it. */
async function barcodesInUse(
  { db }: Services,
  cinemaId: string,
  orders: readonly Order[],
): Promise<FileProblem[]> {
  const lines = new Map(
    orders.flatMap(({ tickets }) => tickets.map(({ code, place }) => [code, place.line] as const)),
  );
  const problems: FileProblem[] = [];
  for (const codes of batchesOf([...lines.keys()].filter((code) => code !== null))) {
    for (const { code, number } of await selectBarcodes(db, cinemaId, codes)) {
      const message = `The barcode was imported before, with order ${quoted(number)}.`;
      problems.push({ line: lines.get(code) ?? null, column: null, message });
    }
  }
  return problems;
}
