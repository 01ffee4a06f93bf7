import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { holdIdOf } from '../../domain/ids.ts';
import { composer, type Post } from './post.ts';

/** A file's name begins with its hold's id, so that erasing a customer can find it. */
export function postToDirectory(directory: string): Post {
  return async ({ id, holdId }, message) => {
    const composed = await composer.sendMail(message);
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await writeFile(join(directory, `${holdId}-${id}.eml`), composed.message);
  };
}

export async function eraseMailFiles(directory: string, holdIds: readonly string[]): Promise<void> {
  if (!existsSync(directory)) return;
  const erased = new Set(holdIds);
  for (const name of await readdir(directory)) {
    if (erased.has(holdIdOf(name))) await rm(join(directory, name), { force: true });
  }
}
