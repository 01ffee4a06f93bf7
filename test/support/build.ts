import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

let built: Promise<unknown> | undefined;

/** `npm test` has built already, but vitest may be run by itself. */
export async function buildIfStale() {
  await (built ??= promisify(execFile)(process.execPath, ['scripts/build.js']));
}
