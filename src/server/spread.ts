const GAP_MS = 2;
const MAX_SPREAD_MS = 3000;

/** Ends connections one after another, so that their clients do not all reconnect at once. */
export async function spread<T>(connections: T[], end: (connection: T) => unknown): Promise<void> {
  const gapMs = Math.min(GAP_MS, MAX_SPREAD_MS / connections.length);
  await Promise.all(
    connections.map(async (connection, place) => {
      await new Promise((resolve) => setTimeout(resolve, Math.floor(place * gapMs)));
      await end(connection);
    }),
  );
}
