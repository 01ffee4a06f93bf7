import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { freePort } from './ports.ts';
import { findProgram } from './programs.ts';

/** Runs HAProxy on the very configuration that docker-compose.yml gives it. */
export async function startHaproxy(nodeUrls: string[]) {
  const LISTEN = `127.0.0.1:${await freePort()}`;
  const [NODE_1, NODE_2] = nodeUrls.map((url) => new URL(url).host);
  const child = spawn(findProgram('haproxy') ?? 'haproxy', ['-db', '-f', 'deploy/haproxy.cfg'], {
    env: { LISTEN, NODE_1, NODE_2 },
  });
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }

  const url = `http://${LISTEN}`;
  await vi
    .waitFor(() => fetch(`${url}/healthz`), 10_000)
    .catch(async () => {
      await stop();
      throw new Error(`HAProxy did not start:\n${output}`);
    });
  return { url, stop };
}
