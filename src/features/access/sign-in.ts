import * as oauth from 'oauth4webapi';
import { InvalidInput } from '../../domain/refusal.ts';
import { unavailable } from '../../domain/service-error.ts';
import type { Services } from '../services.ts';
import type { OidcClient } from './oidc-client.ts';
import { accountId } from './accounts.ts';

const TIMEOUT_MS = 10_000;
const TOKEN_LIFE_SECONDS = 12 * 60 * 60;

export interface SignInAttempt {
  readonly url: string;
  readonly verifier: string;
}

/** Begins an authorisation code flow with PKCE. Nothing is stored: the browser keeps the verifier. */
export async function startSignIn(services: Services): Promise<SignInAttempt | null> {
  const client = services.oidcClient;
  if (!client) return null;
  const provider = await discover(services, client);
  const verifier = oauth.generateRandomCodeVerifier();
  const challenge = await oauth.calculatePKCECodeChallenge(verifier);
  const url = new URL(provider.authorization_endpoint ?? '');
  const parameters = {
    response_type: 'code',
    scope: 'openid',
    client_id: client.id,
    redirect_uri: redirectUri(services),
    code_challenge: challenge,
    code_challenge_method: 'S256',
    // These two tie the answer to the verifier even at a provider that ignores PKCE.
    state: challenge,
    nonce: challenge,
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return { url: url.href, verifier };
}

/** Redeems the provider's code, and gives a token for the account that its ID token names. */
export async function finishSignIn(
  services: Services,
  { query, verifier }: { query: string; verifier: string },
): Promise<{ token: string } | InvalidInput> {
  const client = services.oidcClient;
  if (!client) return new InvalidInput('query', 'cannot be used without USHER_OIDC_CLIENT_ID');
  const provider = await discover(services, client);
  const site = { client_id: client.id };
  try {
    const challenge = await oauth.calculatePKCECodeChallenge(verifier);
    const answer = oauth.validateAuthResponse(
      provider,
      site,
      new URLSearchParams(query),
      challenge,
    );
    const response = await oauth.authorizationCodeGrantRequest(
      provider,
      site,
      client.secret ? oauth.ClientSecretBasic(client.secret) : oauth.None(),
      answer,
      redirectUri(services),
      verifier,
      requestOptions(client),
    );
    const tokens = await oauth.processAuthorizationCodeResponse(provider, site, response, {
      expectedNonce: challenge,
    });
    const { sub } = oauth.getValidatedIdTokenClaims(tokens) as oauth.IDToken;
    const id = accountId(client.issuer, sub);
    return { token: await services.siteTokens.issue(id, TOKEN_LIFE_SECONDS) };
  } catch (error) {
    // Only a code and the library's fixed message: the error's cause may hold tokens.
    const reason = error instanceof oauth.ResponseBodyError ? error.error : String(error);
    services.log.warn({ reason }, 'A sign-in failed');
    return new InvalidInput('query', "must be the provider's unused consent to this attempt");
  }
}

function redirectUri({ publicUrl }: Services): string {
  return `${publicUrl}/signed-in`;
}

async function discover({ log }: Services, client: OidcClient): Promise<oauth.AuthorizationServer> {
  const issuer = new URL(client.issuer);
  try {
    const response = await oauth.discoveryRequest(issuer, requestOptions(client));
    return await oauth.processDiscoveryResponse(issuer, response);
  } catch (error) {
    log.warn({ reason: String(error) }, "Could not read the sign-in provider's configuration");
    throw unavailable(error);
  }
}

function requestOptions({ issuer }: OidcClient): object {
  return {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Marked so only to stand out.
    [oauth.allowInsecureRequests]: issuer.startsWith('http:'),
  };
}
