import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchDirectory } from '../support/databases.ts';
import { spawnUsher } from '../support/process.ts';

export const ADD_ROXY = 'cinemas add Roxy --city Leeds --time-zone Europe/London --currency GBP';
export const NEXT_YEAR = new Date().getFullYear() + 1;

/** Runs `usher` with these settings. Words are parted by spaces; any later arguments are whole. */
export function commandsWith(env: Record<string, string | undefined>) {
  return async (words: string, ...args: string[]) =>
    (await spawnUsher(env, [...words.split(' '), ...args])).exited;
}

export async function fileWith(content: string | Buffer, name = 'file.csv') {
  const path = join(await scratchDirectory(), name);
  await writeFile(path, content);
  return path;
}
