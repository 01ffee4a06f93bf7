import pg from 'pg';
import { SetupError } from '../domain/setup-error.ts';
import { CONNECT_TIMEOUT_MS } from './database.ts';

/** Advice for a failure, matched on its code, or on its message if node-postgres gives no code. */
const ADVICE: readonly [RegExp, (setting: string) => string][] = [
  [
    /^(UNABLE_TO_(VERIFY|GET_ISSUER)|SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED)/,
    (setting) =>
      "Its certificate is from an authority that this machine does not know. Get the authority's " +
      `certificate from the database's host, and add sslrootcert=/path/to/ca.pem to ${setting}.`,
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    (setting) => `In ${setting}, use a host name that the database's certificate lists.`,
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET)/, () => "Check its certificate's dates, and this machine's clock."],
  [/^(ENOENT|EACCES|EISDIR) open|^EISDIR/, (setting) => `Check the files that ${setting} names.`],
  [
    /does not support SSL/,
    (setting) => `Turn on TLS in PostgreSQL, or take sslmode out of ${setting}.`,
  ],
  [
    /^28000 .*no encryption/,
    (setting) => `If it takes only TLS connections, add sslmode=verify-full to ${setting}.`,
  ],
];

/** A single connection, for starting up. `setting` is the name to blame if it fails. */
export async function connect(url: string, setting: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    client.on('error', () => undefined); // A lost connection also fails the next query.
    await client.connect();
    return client;
  } catch (cause) {
    const { host, pathname } = new URL(url);
    const { code = '', syscall = '', message } = cause as NodeJS.ErrnoException;
    const advise = ADVICE.find(([sign]) => sign.test(`${code} ${syscall} ${message}`))?.[1];
    // A host with several addresses fails with a code and no message.
    const reason = message.replace(/\s+/g, ' ').trim() || code;
    throw new SetupError(
      `Cannot connect to the database at ${host}${pathname} (${reason}). ` +
        (advise?.(setting) ?? `Check ${setting}, and that PostgreSQL is running.`),
      { cause },
    );
  }
}
