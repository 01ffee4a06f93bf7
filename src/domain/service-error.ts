type ServiceErrorCode = 'UNAUTHENTICATED' | 'FORBIDDEN' | 'UNAVAILABLE';

/** The only kind of thrown error whose message reaches a caller. All others are masked. */
export class ServiceError extends Error {
  constructor(
    readonly code: ServiceErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function unavailable(cause: unknown): ServiceError {
  const message = 'Usher cannot answer just now. Try again, with the same idempotency key.';
  return new ServiceError('UNAVAILABLE', message, { cause });
}
