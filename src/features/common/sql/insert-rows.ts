import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';

/**
 * Inserts rows by the thousand. `createMany` takes so long to build its statements that PostgreSQL
 * may end the idle transaction. A column that a row leaves out is null, whatever its default.
 */
export async function insertRows<Table extends Prisma.ModelName>(
  tx: Transaction,
  table: Table,
  rows: readonly Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'][],
): Promise<void> {
  if (rows.length === 0) return;
  const name = Prisma.raw(`"${table}"`);
  await tx.$executeRaw`
    INSERT INTO ${name}
    SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::json)`;
}
