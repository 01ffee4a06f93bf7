import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** A cinema's own OpenID Connect provider. Give a node its `env`. */
export async function startAccounts() {
  const keys = await generateKeyPair('RS256');
  const requestsByCode = new Map<string, URLSearchParams>();

  /** Consents at once, or refuses if nobody is signed in. */
  function authorize(asked: URLSearchParams) {
    const code = randomUUID();
    requestsByCode.set(code, asked);
    const answer = accounts.member ? { code } : { error: 'access_denied' };
    const query = new URLSearchParams({ ...answer, state: asked.get('state') });
    return `${asked.get('redirect_uri')}?${query}`;
  }

  /** A code works once, and only with its verifier and its address. */
  async function redeem(form: URLSearchParams) {
    const asked = requestsByCode.get(form.get('code'));
    requestsByCode.delete(form.get('code'));
    const isProven =
      asked?.get('code_challenge') === hash('sha256', form.get('code_verifier'), 'base64url') &&
      asked.get('redirect_uri') === form.get('redirect_uri');
    if (!isProven) return { error: 'invalid_grant' };
    const claims = {
      sub: accounts.member,
      aud: asked.get('client_id'),
      nonce: asked.get('nonce'),
      iat: Math.floor(Date.now() / 1000),
    };
    const id_token = await accounts.tokenAt(new Date(), claims);
    return { token_type: 'Bearer', access_token: 'opaque', id_token };
  }

  const documents = {
    '/.well-known/openid-configuration': () => ({
      issuer,
      jwks_uri: `${issuer}/keys`,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
    }),
    '/keys': async () => ({ keys: [await exportJWK(keys.publicKey)] }),
    '/token': async (request) => {
      accounts.lastAuthorization = request.headers.authorization;
      return redeem(new URLSearchParams(await text(request)));
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (accounts.isDown) return response.writeHead(503).end();
    if (pathname === '/authorize') {
      return response.writeHead(302, { location: authorize(searchParams) }).end();
    }
    const body = await documents[pathname](request);
    response.writeHead(body.error ? 400 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;

  const accounts = {
    issuer,
    isDown: false,
    /** Who is signed in at the provider. */
    member: 'member-1',
    lastAuthorization: undefined,
    env: { USHER_OIDC_ISSUER: issuer, USHER_OIDC_AUDIENCE: 'usher' },
    /** A signed token that is valid for an hour from `now`. */
    tokenAt(now: Date, claims = {}, key = keys.privateKey) {
      const exp = Math.floor(now.getTime() / 1000) + 3600;
      const payload = { iss: issuer, aud: 'usher', sub: 'member-1', exp, ...claims };
      return new SignJWT(payload).setProtectedHeader({ alg: 'RS256' }).sign(key);
    },
    stop: () => server.close(),
  };
  return accounts;
}
