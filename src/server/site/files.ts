import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { type Route, sendText } from '../routes.ts';

/** What Vite built. The path is the same from src/ and from dist/. */
const BUILT = fileURLToPath(new URL('../../../dist/web', import.meta.url));
const BUILT_EMBED = join(BUILT, '../embed');

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  // Posters and logos are wherever the cinema keeps them, and QR codes are data.
  "img-src 'self' data: https: http:",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** For files that have the hash of their content in their names. */
const FOR_EVER = { 'cache-control': 'public, max-age=31536000, immutable' };
/** A page on another origin can import a module only with this. */
const FOR_ANY_PAGE = {
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
};

export function fileRoutes(): Route[] {
  return [
    fileRoute('/assets/*', BUILT, FOR_EVER),
    // It names this release's modules, so a browser must ask for it each time.
    fileRoute('/embed.js', BUILT_EMBED, { ...FOR_ANY_PAGE, 'cache-control': 'no-cache' }),
    fileRoute('/embed/*', BUILT_EMBED, { ...FOR_ANY_PAGE, ...FOR_EVER }),
  ];
}

function fileRoute(path: string, folder: string, headers: Record<string, string>): Route {
  // `dev` makes sirv check the disk each time, as another node may rebuild this checkout meanwhile.
  const serve = sirv(folder, { dev: true, brotli: true, gzip: true, extensions: [] });
  return {
    method: 'GET',
    path,
    handle(request, response) {
      // Nothing here is large enough to resume, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      response.setHeaders(new Headers({ ...headers, 'x-content-type-options': 'nosniff' }));
      serve(request, response, () => sendText(response, 404, 'Not found.'));
    },
  };
}

/** Sends an app's HTML, with `head` in the place of its title. */
export async function sendApp(
  response: ServerResponse,
  app: string,
  { status, head, language = 'en' }: { status: number; head: string; language?: string },
): Promise<void> {
  const template = await readFile(join(BUILT, app, 'index.html'), 'utf8');
  const html = template
    .replace('<html lang="en">', `<html lang="${language}">`)
    // As a function, so that a "$&" in a film's title is not taken for a pattern.
    .replace(/<title>.*<\/title>/, () => head);
  response
    .writeHead(status, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      // A booking's address is its secret, which a poster's host must not learn.
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    })
    .end(html);
}
