// Keeps this version's schema and a small database that it wrote, for test/releases to try later.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../src/server/settings.ts';
import { startUsher } from '../../src/server/usher.ts';
import { clientsOf } from '../../test/support/client.ts';
import { TestClock } from '../../test/support/clock.ts';
import { startMailbox } from '../../test/support/mailbox.ts';
import { Answers } from './answers.ts';
import * as second from './second-cinema.ts';
import { moveShow, openCinema, readBack, sellAndLeaveWaiting, sellAndSettle } from './story.ts';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const folder = join('test/releases', version);
const dataDirectory = await mkdtemp(join(tmpdir(), 'usher-release-'));
const mailbox = await startMailbox();
const downReceiver = createServer((_, response) => response.writeHead(503).end());
await once(downReceiver.listen(0, '127.0.0.1'), 'listening');

const clock = new TestClock('2027-01-15T12:00:00Z');
const answers = new Answers();
const env = {
  USHER_SECRET: 'the-secret-of-a-kept-release',
  USHER_OPERATOR_KEY: 'the-operator-key-of-a-kept-release',
  USHER_PUBLIC_URL: 'https://tickets.example.com',
  USHER_PAYMENTS: 'sandbox',
  USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1',
};

async function withNode(options: { forOneCommand?: boolean }, work) {
  const local = { PORT: '0', USHER_DEMO: 'off', USHER_LOG_LEVEL: 'error', SMTP_URL: mailbox.url };
  const settings = readSettings({ ...env, ...local, USHER_DATA_DIR: dataDirectory });
  const usher = await startUsher(settings, { clock, ...options });
  try {
    return await work({ ...usher, ...clientsOf(usher.url, env.USHER_OPERATOR_KEY), answers });
  } finally {
    await usher.stop();
  }
}

async function backUp({ url, services: { db } }) {
  const tables = await db.$queryRaw`
    SELECT format('%I', tablename) AS name FROM pg_tables WHERE schemaname = 'public'`;
  for (const { name } of tables) {
    const rows = await db.$queryRawUnsafe(`SELECT 1 FROM ${name} LIMIT 1`);
    assert.ok(rows.length > 0, `The story leaves ${name} empty. Add to it.`);
  }
  const headers = { authorization: `Bearer ${env.USHER_OPERATOR_KEY}` };
  const response = await fetch(`${url}/backup`, { headers });
  assert.ok(response.ok, 'The backup was refused.');
  return response.text();
}

try {
  const story = await withNode({}, async (usher) => {
    const cinema = await openCinema(usher, `http://127.0.0.1:${downReceiver.address().port}/`);
    const settled = await sellAndSettle(usher, cinema);
    const opened = await second.openSecondCinema(usher);
    const secondCinema = {
      ...opened,
      ...(await second.sellWithCodes(usher, opened)),
      ...(await second.sellOutAndCancel(usher, opened)),
    };
    return { ...cinema, ...settled, secondCinema, ...(await sellAndLeaveWaiting(usher, cinema)) };
  });
  // A command's node does no background work, so the news of the move is still waiting too.
  const [backup, migrations] = await withNode({ forOneCommand: true }, async (usher) => {
    await moveShow(usher, story);
    await second.leaveNews(usher, story.secondCinema);
    await readBack(usher, story);
    await second.readSecondCinema(usher, story.secondCinema);
    const applied = usher.services.db
      .$queryRaw`SELECT migration_name AS name, checksum FROM _prisma_migrations`;
    return [await backUp(usher), await applied];
  });
  const engineMajor = Number(await readFile(join(dataDirectory, 'database/PG_VERSION'), 'utf8'));
  const facts = { now: clock.now(), env, engineMajor, migrations, story, answers: answers.kept };

  await mkdir(folder, { recursive: true });
  await copyFile('schema.graphql', join(folder, 'schema.graphql'));
  await writeFile(join(folder, 'backup.sql'), backup);
  await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  console.log(`Wrote ${folder}.`);
} finally {
  downReceiver.close();
  await mailbox.close();
  await rm(dataDirectory, { recursive: true, force: true });
}
