// This script runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withBuildLock } from './build-lock.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (...parts) => join(ROOT, ...parts);

/** In order. A step runs when its output is missing or its inputs differ from last time. */
const STEPS = [
  {
    name: 'database client',
    inputs: ['prisma/schema', 'package-lock.json'],
    output: 'src/db/generated/client.ts',
    command: 'prisma generate',
  },
  {
    name: 'typed operations',
    inputs: [
      'schema.graphql',
      'codegen.ts',
      ...filesUnder('packages/usher-react/src').filter((file) => file.endsWith('.graphql')),
      'src/embed/operations.graphql',
      'src/site/operations.graphql',
      'src/staff/operations',
    ],
    output: 'packages/usher-react/src/generated/operations.ts',
    command: 'graphql-codegen',
  },
  {
    name: 'site',
    inputs: [
      'src/site',
      'src/staff',
      'src/ui',
      'packages/usher-react/src',
      'packages/usher-react/styles',
      'vite.config.ts',
      'package-lock.json',
    ],
    output: 'dist/web/site/index.html',
    command: 'vite build',
  },
  {
    name: 'embed',
    inputs: [
      'src/embed',
      'src/ui',
      'packages/usher-react/src',
      'packages/usher-react/styles',
      'vite.config.ts',
      'vite.embed.config.ts',
      'package-lock.json',
    ],
    output: 'dist/embed/embed.js',
    command: 'vite build --config vite.embed.config.ts',
  },
  {
    name: 'server',
    inputs: ['src', 'tsconfig.json', 'package-lock.json'],
    output: 'dist/cli/main.js',
    // The server offers every language that it finds there, and tsc removes no old file.
    emptiedFirst: 'dist/messages',
    command: 'tsc --noCheck --incremental false --tsBuildInfoFile null',
  },
];

export async function installWhatIsMissing() {
  await withBuildLock(inRoot('dist'), () => {
    if (isInstalled()) return;
    // Building needs the dev dependencies, which npm leaves out under NODE_ENV=production.
    run('Installing packages', 'npm install --include=dev --no-save --no-audit --no-fund');
  });
}

export async function buildWhatIsStale() {
  await withBuildLock(inRoot('dist'), () => {
    for (const step of STEPS) {
      const stamp = inRoot('dist', `.${step.name.replaceAll(' ', '-')}.stamp`);
      const fingerprint = fingerprintOf(step);
      if (fs.existsSync(inRoot(step.output)) && textOf(stamp) === fingerprint) continue;
      fs.rmSync(stamp, { force: true });
      if (step.emptiedFirst) fs.rmSync(inRoot(step.emptiedFirst), { recursive: true, force: true });
      run(`Building the ${step.name}`, `npm exec --no -- ${step.command}`);
      fs.writeFileSync(stamp, fingerprint);
    }
  });
}

/** Checks npm's own record, which it writes last, so an interrupted install counts as none. */
function isInstalled() {
  const packagesIn = (file) => JSON.parse(textOf(inRoot(file)) ?? '{}').packages ?? {};
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, wanted]) => path.startsWith('node_modules/') && !wanted.optional)
    .every(
      ([path, { version }]) =>
        path in installed && installed[path].version === version && fs.existsSync(inRoot(path)),
    );
}

/** Hashes a step's inputs by content, because checking out or copying a file changes its time. */
function fingerprintOf({ command, inputs }) {
  const hash = createHash('sha256').update(command);
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(file).update(fs.readFileSync(inRoot(file)));
  }
  return hash.digest('hex');
}

function filesUnder(path) {
  if (!fs.statSync(inRoot(path)).isDirectory()) return [path];
  const names = fs.readdirSync(inRoot(path)).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

function textOf(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

/** Runs a command, printing its output only on failure, and never to stdout, the server's log. */
function run(doing, command) {
  console.error(`${doing}…`);
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', USHER_BUILDING: '1' };
  const result = spawnSync(command, { cwd: ROOT, env, shell: true, encoding: 'utf8' });
  if (result.status === 0) return;
  console.error(`${result.stdout}${result.stderr}\n"${command}" failed.`);
  process.exit(1);
}

if (fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await buildWhatIsStale();
