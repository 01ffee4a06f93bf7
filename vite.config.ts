import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

/** Folders of src/ with an index.html. Each is a bundle of its own, which shares what it imports. */
const APPS = ['site', 'staff'];

// Under any other value, such as a test runner's, Vite bundles React's slow development build.
process.env.NODE_ENV = 'production';

export const inRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const LIBRARY_ALIASES = {
  'usher-react/styles.css': inRoot('packages/usher-react/styles/index.css'),
  'usher-react': inRoot('packages/usher-react/src/index.ts'),
};

/** Libraries say "use client" to frameworks that render on the server. */
export const onwarn: Rolldown.InputOptions['onwarn'] = (warning, warn) => {
  if (warning.code !== 'MODULE_LEVEL_DIRECTIVE') warn(warning);
};

/** The server sends these in a file's place, so that it never compresses while it sells. */
export const precompress = (folder: string): Plugin => ({
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!file.fileName.startsWith(folder)) continue;
      const content = file.type === 'chunk' ? file.code : file.source;
      writeFileSync(join(dir, `${file.fileName}.br`), brotliCompressSync(content));
      writeFileSync(join(dir, `${file.fileName}.gz`), gzipSync(content));
    }
  },
});

export default defineConfig({
  root: 'src',
  plugins: [precompress('assets/')],
  resolve: { alias: LIBRARY_ALIASES },
  build: {
    outDir: inRoot('dist/web'),
    emptyOutDir: true,
    rolldownOptions: {
      input: APPS.map((app) => inRoot(`src/${app}/index.html`)),
      onwarn,
    },
  },
});
