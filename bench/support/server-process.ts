import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

interface Usage {
  readonly cpuMicroseconds: number;
  readonly rssBytes: number;
  /** The most that has been resident since the start. */
  readonly peakRssBytes: number;
  readonly heapBytes: number;
}

export interface ServerProcess {
  readonly url: string;
  /** Asking about memory collects the garbage first. */
  usage(question: 'cpu' | 'memory'): Promise<Usage>;
  /** Freezes a server whose background work would slow another's turn, until `resume`. */
  pause(): void;
  resume(): void;
  stop(): Promise<void>;
}

/** Runs a script that logs its `url` once it is ready. It ends when this process does. */
export async function startServer(script: string, env: NodeJS.ProcessEnv): Promise<ServerProcess> {
  const probe = new URL('probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--expose-gc', '--import', probe, script], {
    cwd: new URL('../..', import.meta.url),
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout as Readable).on('line', (line) => {
      const found = /"url":"([^"]+)"/.exec(line)?.[1];
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(`${script} did not start`)), reject);
  });
  return {
    url,
    async usage(question) {
      child.send(question);
      const [usage] = (await once(child, 'message')) as [Usage];
      return usage;
    },
    pause: () => void child.kill('SIGSTOP'),
    resume: () => void child.kill('SIGCONT'),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
