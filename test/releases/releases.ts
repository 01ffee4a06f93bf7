import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('.', import.meta.url);

/** What `npm run keep-release` has kept, in a folder for each version. */
export const RELEASES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: version }) => ({
    version,
    read: (file: string) => readFileSync(new URL(`${version}/${file}`, FOLDER), 'utf8'),
  }));

if (RELEASES.length === 0) throw new Error('No release is kept in test/releases.');
