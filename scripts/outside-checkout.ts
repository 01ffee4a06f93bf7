// Tools for installing and running things as a user would, in a directory of their own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
export const home = await mkdtemp(join(tmpdir(), 'usher-packages-'));
export const stops: (() => Promise<unknown>)[] = [];

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

export async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  console.log(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  return result;
}

export async function pack(directory: string): Promise<string> {
  const output = await run(directory, 'npm', 'pack', '--pack-destination', home);
  return join(home, output.trim().split('\n').at(-1) ?? '');
}

export async function newProject(name: string, ...packages: string[]): Promise<string> {
  const directory = join(home, name);
  await mkdir(directory);
  await writeFile(join(directory, 'package.json'), '{ "private": true, "type": "module" }');
  await run(directory, 'npm', ...INSTALL, ...packages);
  return directory;
}

/** Starts a program, and gives the first address that it prints. */
export async function start(
  cwd: string,
  [program = '', ...args]: string[],
  env = {},
): Promise<string> {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  stops.push(() => (child.kill(), exited));
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (url) resolve(url);
    });
    exited.then(() => reject(new Error(`${program} did not start`)), reject);
  });
}

export async function cleanUp(): Promise<void> {
  for (const stop of stops.reverse()) await stop();
  await rm(home, { recursive: true, force: true });
}
