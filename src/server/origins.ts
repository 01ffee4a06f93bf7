import type { IncomingMessage } from 'node:http';

export const ORIGIN_NOT_ALLOWED =
  'Pages on this origin may not call Usher. The operator can list it in USHER_ALLOWED_ORIGINS.';

export type OriginCheck = (request: IncomingMessage) => boolean;

/** Browsers say which page is calling, and a page cannot change that. Other clients say nothing. */
export function originCheck(allowedOrigins: readonly string[]): OriginCheck {
  return ({ headers }) => {
    const { origin } = headers;
    if (origin === undefined || allowedOrigins.includes(origin)) return true;
    // The scheme is left out, since a proxy may have ended TLS.
    const ownHosts = [headers.host, headers['x-forwarded-host']];
    return URL.canParse(origin) && ownHosts.includes(new URL(origin).host);
  };
}
