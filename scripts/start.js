import { buildWhatIsStale, installWhatIsMissing } from './build.js';

await installWhatIsMissing();
await buildWhatIsStale();
await import('../dist/cli/main.js');
