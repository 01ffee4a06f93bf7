import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { vi } from 'vitest';
import { run } from '../../src/cli/program.ts';
import { scratchDirectory } from '../support/databases.ts';
import { spawnUsher } from '../support/process.ts';

type Settings = Record<string, string | undefined>;

export const ADD_ROXY = 'cinemas add Roxy --city Leeds --time-zone Europe/London --currency GBP';
export const NEXT_YEAR = new Date().getFullYear() + 1;

/**
 * Runs `usher` with these settings, inside this process, and so one command at a time. Words are
 * parted by spaces; any later arguments are whole.
 */
export function commandsWith(env: Settings) {
  return async (words: string, ...args: string[]) => {
    const output = { stdout: '', stderr: '' };
    const keep = (stream: keyof typeof output, end: string) => (text: string) => {
      output[stream] += text + end;
      return true;
    };
    const spies = [
      vi.spyOn(process.stdout, 'write').mockImplementation(keep('stdout', '')),
      vi.spyOn(process.stderr, 'write').mockImplementation(keep('stderr', '')),
      vi.spyOn(console, 'log').mockImplementation(keep('stdout', '\n')),
      vi.spyOn(console, 'error').mockImplementation(keep('stderr', '\n')),
    ];
    const ownEnv = process.env;
    process.env = { PATH: ownEnv.PATH, HOME: ownEnv.HOME, ...env };
    try {
      const exitCode = await run([...words.split(' '), ...args]);
      return { exitCode, ...output };
    } finally {
      process.env = ownEnv;
      for (const spy of spies) spy.mockRestore();
    }
  };
}

/** As `commandsWith`, but runs the built program, which has to end by itself. */
export function processesWith(env: Settings) {
  return async (words: string, ...args: string[]) =>
    (await spawnUsher(env, [...words.split(' '), ...args])).exited;
}

export async function fileWith(content: string | Buffer, name = 'file.csv') {
  const path = join(await scratchDirectory(), name);
  await writeFile(path, content);
  return path;
}
