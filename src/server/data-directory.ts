import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { DirectoryInUse, SetupError } from '../domain/setup-error.ts';

/**
 * Claims the directory and returns the way to give it up. The lock is the kernel's, so it ends
 * with this process however that ends.
 */
export async function lockDataDirectory(directory: string): Promise<() => Promise<void>> {
  const file = await openLockFile(directory);
  if (!tryLock(file.fd)) {
    await file.close();
    throw new DirectoryInUse(
      `Another Usher is using ${directory}. Stop it, or set USHER_DATA_DIR to another directory.`,
    );
  }
  // Remove any address file that a killed server left behind.
  await rm(join(directory, 'address'), { force: true });
  return () => file.close();
}

/**
 * Writes the server's address for `usher` commands to find, and returns a function to remove it.
 */
export async function publishAddress(directory: string, url: string): Promise<() => Promise<void>> {
  const path = join(directory, 'address');
  await writeFile(path, url);
  return () => rm(path, { force: true });
}

/** Where the server that has the directory answers, if there is one and it is ready. */
export async function addressOfOwner(directory: string): Promise<string | null> {
  const url = await readFile(join(directory, 'address'), 'utf8').catch(() => '');
  if (url === '') return null;
  const file = await openLockFile(directory);
  const isOwned = !tryLock(file.fd);
  await file.close();
  return isOwned ? url : null;
}

async function openLockFile(directory: string): Promise<FileHandle> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    return await open(join(directory, 'lock'), 'a');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot write to ${directory} (${String(code)}). Set USHER_DATA_DIR to a writable directory.`,
      { cause },
    );
  }
}

/** Reads a secret from its file, which is made on first use. */
export async function keptSecret(path: string): Promise<string> {
  if (!existsSync(path)) {
    const secret = randomBytes(32).toString('base64url');
    await writeFile(`${path}.new`, `${secret}\n`, { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
  }
  const secret = (await readFile(path, 'utf8')).trim();
  if (!secret) throw new SetupError(`${path} is empty. Restore it, or delete it to get a new one.`);
  return secret;
}
