// The package is pinned because 1.6 crashes Node 20 as it loads, and this version has no types.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, unless it is locked already. */
  export function tryLock(fd: number): boolean;
}
