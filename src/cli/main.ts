#!/usr/bin/env node
// Set before any import: graphql reads NODE_ENV as it loads, and is slower with any other value.
process.env.NODE_ENV = 'production';
const { run } = await import('./program.ts');

// Whoever reads the output may stop early, as `head` does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
process.exitCode = await run(args.length > 0 ? args : ['serve']);
