import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildIfStale } from './build.ts';
import { clientsOf } from './client.ts';
import { type NodeOptions, testEnvironment } from './databases.ts';

const PROGRAM = 'dist/cli/main.js';

/** Runs the built program, with no settings but those given. */
export async function spawnUsher(env: NodeOptions['env'], args: string[] = [], entry = PROGRAM) {
  await buildIfStale();
  const child = spawn(process.execPath, [entry, ...args], {
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').then(([exitCode]) => {
    process.off('exit', kill);
    return { exitCode, ...output };
  });
  return { child, output, exited };
}

/** Starts a node as a process of its own, on the real clock, and waits until it is ready. */
export async function startUsherProcess(options: NodeOptions & { entry?: string } = {}) {
  const env = await testEnvironment(options);
  const { child, output, exited } = await spawnUsher(env, [], options.entry);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', function look() {
      const url = /"url":"([^"]+)","msg":"Usher is ready"/.exec(output.stdout)?.[1];
      if (!url) return;
      child.stdout.off('data', look);
      resolve(url);
    });
    exited.then(() => reject(new Error(`Usher did not start: ${output.stderr}`)), reject);
  });
  return {
    ...clientsOf(url, env.USHER_OPERATOR_KEY),
    url,
    databaseUrl: env.DATABASE_URL,
    child,
    output,
    /** Resolves with the exit code and everything that was printed. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export type UsherProcess = Awaited<ReturnType<typeof startUsherProcess>>;
