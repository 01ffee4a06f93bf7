import { resolve } from 'node:path';
import { build, type InlineConfig, mergeConfig, preview } from 'vite';

const POLICY =
  "default-src 'self'; img-src 'self' data:; connect-src http://127.0.0.1:* ws://127.0.0.1:*";

/** Builds an application, by default the one in ./host, and serves it under a strict policy. */
export async function serveHost(outDir: string, more: InlineConfig = {}) {
  const alias = {
    'usher-react/styles.css': resolve('packages/usher-react/styles/index.css'),
    'usher-react': resolve('packages/usher-react/src/index.ts'),
  };
  const config = mergeConfig(
    {
      configFile: false,
      logLevel: 'error',
      root: 'test/react/host',
      resolve: { alias },
      build: { outDir, emptyOutDir: true, minify: false },
      preview: { host: '127.0.0.1', port: 0, headers: { 'content-security-policy': POLICY } },
    },
    more,
  );
  await build(config);
  const server = await preview(config);
  const { origin } = new URL(server.resolvedUrls.local[0]);
  return {
    origin,
    pageUrl: (settings: Record<string, string>) => `${origin}/?${new URLSearchParams(settings)}`,
    stop: () => server.close(),
  };
}
