import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { promisify } from 'node:util';

const OPERATIONS = 'test/operations';
const OUTPUT = 'test/generated/operations.ts';

const changedAt = (path: string) => statSync(path).mtimeMs;

export async function generateOperationsIfStale() {
  const documents = readdirSync(OPERATIONS).map((name) => `${OPERATIONS}/${name}`);
  const inputs = ['codegen.ts', 'schema.graphql', OPERATIONS, ...documents];
  if (existsSync(OUTPUT) && inputs.every((input) => changedAt(input) < changedAt(OUTPUT))) return;
  await promisify(execFile)('npm', ['run', 'codegen']).catch((error) => {
    throw new Error(`${OPERATIONS} does not fit schema.graphql:\n${error.stdout}${error.stderr}`);
  });
  // Mark the output as fresh, since the generator does not touch a file that would not change.
  utimesSync(OUTPUT, new Date(), new Date());
}
