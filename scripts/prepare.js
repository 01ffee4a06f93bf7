// npm runs this when it packs Usher or installs it from git, and after any install in a checkout.
import { existsSync } from 'node:fs';
import { buildWhatIsStale, installWhatIsMissing } from './build.js';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
const hasTools = existsSync(new URL('../node_modules/typescript', import.meta.url));

// An install that build.js started already has the build lock, and builds afterwards.
if (!process.env.USHER_BUILDING && (isPacking || hasTools)) {
  if (isPacking) await installWhatIsMissing();
  await buildWhatIsStale();
}
