interface DriverFailure {
  readonly kind?: string;
  readonly originalCode?: string;
  readonly originalMessage?: string;
}

interface DatabaseFailure {
  readonly code?: string;
  readonly message?: string;
  readonly cause?: DriverFailure;
  readonly meta?: { readonly driverAdapterError?: { readonly cause?: DriverFailure } };
}

const CONFLICTS = new Set([
  '40001', // serialization_failure
  '40P01', // deadlock_detected
  '55P03', // lock_not_available: lock_timeout ran out
]);

// A lost connection, no resources, a shutdown, a timeout, or a server that is read-only.
const OUTAGE_STATES = /^(08|53|57|25P03|25006)/;
const OUTAGE_CODES =
  /^(P100[128]|P1017|P202[48]|P2037|E(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_))/;
const OUTAGE_KINDS = new Set(['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout']);
// node-postgres gives these no code.
const OUTAGE_MESSAGES =
  /Connection terminated|is not queryable|timeout exceeded|Query read timeout/;

/** Model calls and raw SQL wrap the driver's error. A failed COMMIT throws it bare. */
function driverFailure(error: unknown): DriverFailure | undefined {
  const failure = error as DatabaseFailure | undefined;
  return failure?.meta?.driverAdapterError?.cause ?? failure?.cause;
}

export function sqlState(error: unknown): string | undefined {
  return driverFailure(error)?.originalCode;
}

/** The transaction lost to another, stored nothing, and may simply run again. */
export function isConflict(error: unknown): boolean {
  return CONFLICTS.has(sqlState(error) ?? '');
}

/** The database could not be reached, did not answer in time, or takes no writes. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as DatabaseFailure;
  const state = sqlState(error);
  return (
    OUTAGE_STATES.test(state ?? code) ||
    OUTAGE_CODES.test(code) ||
    OUTAGE_KINDS.has(driverFailure(error)?.kind ?? '') ||
    (state === undefined && OUTAGE_MESSAGES.test(error.message))
  );
}
