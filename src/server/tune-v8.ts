import { setFlagsFromString } from 'node:v8';

/** Trades a little processor time for a third of a busy process's memory. Call it before Prisma starts. */
export function tuneV8(): void {
  // On a large machine V8 lets garbage grow to three times the live heap before it collects.
  // Less than 100 saves more, but costs more: at 30, a hold takes a fifth longer.
  setFlagsFromString('--heap-growing-percent=100');
  // Optimising Prisma's query compiler takes 70 MB that is never given back, and gains little,
  // since Prisma keeps its plans. The embedded engine is WebAssembly too, and does need it.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
}
