import type { Database } from '../../../db/database.ts';

/** Adds a try and gives the count, in one statement, so that tries sent together all count. */
export async function countAttempt(
  db: Database,
  subject: string,
  forgottenAt: Date | null,
): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    INSERT INTO "SignInAttempts" AS tried VALUES (${subject}, 1, ${forgottenAt}::timestamptz)
    ON CONFLICT (subject) DO UPDATE SET count = tried.count + 1 RETURNING count`;
  return row?.count ?? Infinity;
}
