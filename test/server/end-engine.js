// A node whose embedded engine loses its only session.
import { setTimeout as sleep } from 'node:timers/promises';
import { serializable } from '../../dist/db/serializable.js';
import { readSettings } from '../../dist/server/settings.js';
import { startUsher } from '../../dist/server/usher.js';

const usher = await startUsher(
  readSettings({ ...process.env, PORT: '0', USHER_DEMO: 'off', USHER_LOG_LEVEL: 'silent' }),
);
await serializable(usher.services.db, async (tx) => {
  const [{ ms }] = await tx.$queryRaw`
    SELECT current_setting('idle_in_transaction_session_timeout') AS ms`;
  console.log(`Usher sets its idle limit to ${ms}`);
  await tx.$executeRaw`SET idle_in_transaction_session_timeout = 10`;
  await sleep(100);
});
await usher.stop();
