import { Prisma } from './generated/client.ts';

/** The embedded engine starts with this setting on. No PostgreSQL server has it. */
export const EMBEDDED_SETTING = 'usher.embedded';

export const IS_EMBEDDED = `(current_setting('${EMBEDDED_SETTING}', true) IS NOT NULL)`;

/**
 * For a SELECT at the start of a transaction that takes locks: PostgreSQL ends it if its node
 * freezes. The embedded engine freezes along with its node, and would die with its only session.
 */
export const END_IF_FROZEN = Prisma.raw(
  `set_config('idle_in_transaction_session_timeout',
              CASE WHEN ${IS_EMBEDDED} THEN '0' ELSE '5s' END, true)`,
);
