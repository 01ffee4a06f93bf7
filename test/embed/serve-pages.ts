import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

const TYPES = { '.css': 'text/css', '.js': 'text/javascript' };

/**
 * A cinema's website, with the policy that docs/embed.md asks for and no more. It is on localhost and
 * Usher on 127.0.0.1, which a browser takes for different sites.
 */
export async function servePages() {
  const files = new Map<string, { text: string; policy: string }>();
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    const file = files.get(path);
    if (!file) return response.writeHead(404).end();
    const type = `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, 'content-security-policy': file.policy });
    response.end(file.text);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://localhost:${(server.address() as AddressInfo).port}`;

  /** Serves the texts in a folder of their own, and gives the address of its index.html. */
  function publish(usherUrl: string, texts: Record<string, string>, scripts = usherUrl) {
    const policy = [
      "default-src 'none'",
      `script-src 'self' ${scripts}`,
      `connect-src ${usherUrl} ${usherUrl.replace('http', 'ws')}`,
      "style-src 'self'",
      "img-src 'self' data:",
      "require-trusted-types-for 'script'",
    ].join('; ');
    const folder = `/${files.size}`;
    for (const [name, text] of Object.entries(texts)) {
      files.set(`${folder}/${name}`, { text, policy });
    }
    return `${origin}${folder}/index.html`;
  }

  return {
    origin,
    /** A page with the script's line and then `body`. With a nonce, only that lets the script run. */
    page(usherUrl: string, body: string, { lang = 'en', css = '', nonce = '' } = {}) {
      const html = `<!doctype html><html lang="${lang}"><title>Roxy</title>
        <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="page.css">
        <script async src="${usherUrl}/embed.js"${nonce && ` nonce="${nonce}"`}></script>
        ${body}`;
      const scripts = nonce ? `'nonce-${nonce}' 'strict-dynamic'` : usherUrl;
      return publish(usherUrl, { 'index.html': html, 'page.css': css }, scripts);
    },
    /** examples/html, with the two things changed that its reader would change. */
    async example(usherUrl: string, cinemaId: string) {
      const texts = {};
      for (const name of ['index.html', 'page.css', 'page.js']) {
        texts[name] = (await readFile(`examples/html/${name}`, 'utf8'))
          .replace('http://localhost:4000', usherUrl)
          .replace('CINEMA_ID', cinemaId);
      }
      return publish(usherUrl, texts);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
