import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Failure, fileFailure } from './failure.ts';

const PROGRESS_INTERVAL_MS = 250;
const CLEAR_LINE = '\r\x1b[K';
/** Without this mark, Excel reads UTF-8 as a Windows code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Replaces control characters, so that names from files and customers cannot steer the terminal.
 */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function say(...lines: readonly string[]): void {
  console.log(plain(lines.join('\n')));
}

export function warn(...lines: readonly string[]): void {
  console.error(plain(lines.join('\n')));
}

export function sayJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Lines whose cells stand under one another. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths?.[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function count(number: number, thing: string): string {
  return `${number.toLocaleString('en')} ${thing}${number === 1 ? '' : 's'}`;
}

export function example(...commands: readonly string[]): string {
  return `\nExample:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}

/** On a terminal, shows what is being done and for how long, until it is done. */
export async function withProgress<T>(doing: () => string, work: Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work;
  const start = performance.now();
  const timer = setInterval(() => {
    const seconds = Math.floor((performance.now() - start) / 1000);
    process.stderr.write(`${CLEAR_LINE}${plain(doing())}… ${seconds} s`);
  }, PROGRESS_INTERVAL_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  }
}

/**
 * Writes a file that appears only once it is whole. It is private, as it has customers' details.
 */
export async function saveFile(
  path: string,
  chunks: Iterable<string> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof Failure ? error : fileFailure('write', path, error);
  }
}
