import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** A cinema's own OpenID Connect provider. Give a node its `env`. */
export async function startAccounts() {
  const keys = await generateKeyPair('RS256');
  const documents = {
    '/.well-known/openid-configuration': () => ({ issuer, jwks_uri: `${issuer}/keys` }),
    '/keys': async () => ({ keys: [await exportJWK(keys.publicKey)] }),
  };
  const server = createServer(async (request, response) => {
    if (accounts.isDown) response.writeHead(503).end();
    else response.end(JSON.stringify(await documents[request.url]()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;

  const accounts = {
    issuer,
    isDown: false,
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
