import type { Command } from 'commander';
import { readSettings } from '../../server/settings.ts';
import type { Api } from '../api.ts';
import { requireDatabase, withApi } from '../connect.ts';
import { Failure } from '../failure.ts';
import { example, saveFile, say, withProgress } from '../output.ts';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('write the embedded database as SQL that PostgreSQL 15 or later loads')
    .argument('<file>', 'where to write it')
    .addHelpText(
      'after',
      example(
        'usher backup usher.sql',
        'psql -v ON_ERROR_STOP=1 -f usher.sql postgresql://usher@localhost/usher',
      ),
    )
    .action(backUp);
}

async function backUp(path: string): Promise<void> {
  const { DATABASE_URL } = readSettings(process.env);
  if (DATABASE_URL) throw new Failure('DATABASE_URL is set. Back PostgreSQL up with pg_dump.');
  requireDatabase();

  let bytes = 0;
  const size = (): string => `${(bytes / 1e6).toFixed(1)} MB`;
  async function* download(api: Api): AsyncGenerator<Uint8Array> {
    const response = await api.fetch('/backup');
    if (!response.ok || !response.body) throw new Failure((await response.text()).trim());
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  await withApi((api) =>
    withProgress(() => `Backing up: ${size()}`, saveFile(path, download(api))),
  );
  say(`Wrote ${path} (${size()}). It holds tickets and customers' details, so keep it safe.`);
}
