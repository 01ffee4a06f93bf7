import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './ports.ts';

/** Starts a throwaway Redis that stores nothing. Give it an earlier one's port to replace that. */
export async function startRedis(port?: number) {
  port ??= await freePort();
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const server = spawn('redis-server', settings, { cwd: tmpdir() });
  const exited = once(server, 'exit');
  await new Promise<void>((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (chunk) => {
      if ((output += chunk).includes('Ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`Redis did not start:\n${output}`)), reject);
  });
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    async kill() {
      server.kill('SIGKILL');
      await exited;
    },
  };
}
