import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendText } from './routes.ts';

export const ORIGIN_NOT_ALLOWED =
  'Pages on this origin may not call Usher. The operator can list it in USHER_ALLOWED_ORIGINS.';

export type OriginCheck = (request: IncomingMessage) => boolean;

/** Any page may read this refusal, and so show it. A preflight's must fail, or the request follows. */
export function refuseOrigin({ method }: IncomingMessage, response: ServerResponse): void {
  if (method !== 'OPTIONS') response.setHeader('access-control-allow-origin', '*');
  sendText(response, 403, ORIGIN_NOT_ALLOWED);
}

/** The site's own origins. On one's own machine, both localhost and 127.0.0.1 count. */
export function ownOrigins(publicUrl: string): string[] {
  const { origin, hostname } = new URL(publicUrl);
  const loopback = ['127.0.0.1', 'localhost'];
  if (!loopback.includes(hostname)) return [origin];
  return loopback.map((name) => origin.replace(hostname, name));
}

/** Checks the Origin header, which a page cannot forge. Other clients send none, and are let in. */
export function originCheck(allowedOrigins: readonly string[]): OriginCheck {
  return ({ headers }) => {
    const { origin } = headers;
    if (origin === undefined || allowedOrigins.includes(origin)) return true;
    // The scheme is left out, since a proxy may have ended TLS.
    const ownHosts = [headers.host, headers['x-forwarded-host']];
    return URL.canParse(origin) && ownHosts.includes(new URL(origin).host);
  };
}
