#!/usr/bin/env node
import { SetupError } from '../domain/setup-error.ts';

// graphql reads this as it loads, and is slower with any other value.
process.env.NODE_ENV = 'production';
const { serve } = await import('./serve.ts');

try {
  await serve();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
