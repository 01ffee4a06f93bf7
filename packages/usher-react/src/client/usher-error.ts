/** A failed operation. A refusal is not one: it comes as data. */
export class UsherError extends Error {
  override readonly name = 'UsherError';

  /** `code` is the API's. A request that got no answer is UNAVAILABLE too. */
  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface ResponseError {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

export function errorOf({ message, extensions }: ResponseError): UsherError {
  const code = extensions?.code;
  return new UsherError(typeof code === 'string' ? code : 'BAD_REQUEST', message);
}

export function unreachable(cause: unknown): UsherError {
  return new UsherError('UNAVAILABLE', 'Usher cannot be reached just now.', { cause });
}

/** What the page's developer must mend, in words for them. Null for any other failure. */
export function setupFault(error: unknown): string | null {
  return error instanceof UsherError && error.code === 'ORIGIN_NOT_ALLOWED' ? error.message : null;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof UsherError && codes.includes(error.code);
}
