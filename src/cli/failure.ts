/** Ends a command with exit code 1. The message is all that the user sees. */
export class Failure extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or directory',
  EISDIR: 'it is a directory',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileFailure(doing: 'read' | 'write', path: string, cause: unknown): Failure {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Failure(`Cannot ${doing} ${path}: ${REASONS[code] ?? message}.`, { cause });
}
