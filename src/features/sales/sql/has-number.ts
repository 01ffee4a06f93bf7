import { Prisma } from '../../../db/generated/client.ts';

/** Whether booking `b` has this number, as `bookingNumberOf` spells it, in Usher or the old system. */
export function hasNumber(number: string): Prisma.Sql {
  return Prisma.sql`(b.number = ${number} OR (b."importedNumber" IS NOT NULL
    AND upper(translate(b."importedNumber", '# -', '')) = ${number}))`;
}
