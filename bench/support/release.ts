import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASE = { version: '0.1.0', commit: 'b83ab7a' };

/** Unpacks the last release from git, and gives its start script, which installs and builds it. */
export function releaseScript(): string {
  const directory = join(tmpdir(), `usher-${RELEASE.commit}`);
  const script = join(directory, 'scripts/start.js');
  if (!existsSync(script)) {
    mkdirSync(directory, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE.commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-x', '-C', directory], { input });
  }
  return script;
}
