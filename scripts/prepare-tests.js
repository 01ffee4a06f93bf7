import { buildWhatIsStale, installWhatIsMissing } from './build.js';

await installWhatIsMissing();
await buildWhatIsStale();
