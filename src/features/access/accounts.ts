import { hash } from 'node:crypto';
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Clock } from '../../domain/clock.ts';
import { unavailable } from '../../domain/service-error.ts';
import { customer, type Pass } from './pass.ts';

const DISCOVERY_TIMEOUT_MS = 5000;
/** The provider's clock is not Usher's, and a token is often used in the second it was made. */
const CLOCK_TOLERANCE_SECONDS = 60;
const LOG_PAUSE_MS = 60_000;
const discovery = z.object({ jwks_uri: z.url({ protocol: /^https?$/ }) });

export interface OidcIssuer {
  readonly issuer: string;
  readonly audience: string;
}

/** Hashed, since a subject may be an email address, and ids end up in the history. */
export function accountId(issuer: string, subject: string): string {
  return `account:${hash('sha256', JSON.stringify([issuer, subject]), 'hex').slice(0, 32)}`;
}

/** Customers who have an account with the cinema's own OpenID Connect provider. */
export class Accounts {
  private keys: Promise<JWTVerifyGetKey> | null = null;
  private readonly loggedLately = new LRUCache<string, true>({ max: 100, ttl: LOG_PAUSE_MS });

  constructor(
    private readonly clock: Clock,
    private readonly oidc: OidcIssuer,
    private readonly log: Logger,
  ) {}

  /**
   * Whether this is the configured issuer. A mismatch is logged, since one slash too many in the
   * setting locks every customer out.
   */
  isIssuer(issuer: string | undefined): boolean {
    if (issuer === this.oidc.issuer) return true;
    if (issuer) this.warn("Refused an account's token", 'Its "iss" is not USHER_OIDC_ISSUER');
    return false;
  }

  async verify(token: string): Promise<Pass> {
    const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, this.keyFor, {
      ...this.oidc,
      requiredClaims: ['sub', 'exp'],
      currentDate: this.clock.now(),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      if (error instanceof errors.JOSEError)
        this.warn("Refused an account's token", reasonOf(error));
      throw error;
    });
    return customer(
      accountId(this.oidc.issuer, payload.sub),
      payload.exp + CLOCK_TOLERANCE_SECONDS,
    );
  }

  /**
   * Finds a token's signing key. If the provider is down the token is not called invalid, so the
   * customer stays signed in.
   */
  private readonly keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      return await (
        await (this.keys ??= this.discover())
      )(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JOSENotSupported)
        throw error;
      this.keys = null;
      this.warn(
        "Could not fetch the sign-in provider's keys",
        String((error as Error).cause ?? error),
      );
      throw unavailable(error);
    }
  };

  private async discover(): Promise<JWTVerifyGetKey> {
    const url = `${this.oidc.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
    return createRemoteJWKSet(new URL(discovery.parse(await response.json()).jwks_uri));
  }

  /** Logs each reason at most once a minute, since anybody can send bad tokens. */
  private warn(message: string, reason: string): void {
    if (this.loggedLately.has(reason)) return;
    this.loggedLately.set(reason, true);
    this.log.warn({ reason }, message);
  }
}

/**
 * A reason that is safe to log. The error itself holds the token's claims, and may quote its
 * header.
 */
function reasonOf(error: errors.JOSEError): string {
  return 'claim' in error ? error.message : error.code;
}
