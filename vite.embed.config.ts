import { defineConfig, type Plugin } from 'vite';
import { inRoot, LIBRARY_ALIASES, onwarn, precompress } from './vite.config.ts';

/**
 * A plain script tag cannot run a module, so embed.js only imports one. The address is absolute,
 * since a script from another origin has no base for a relative import. Loaded as a module itself,
 * embed.js has that base, and no `currentScript`.
 */
const loader: Plugin = {
  name: 'loader',
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
    const path = `'./${entry?.fileName}'`;
    const source = `import(document.currentScript ? new URL(${path}, document.currentScript.src) : ${path});\n`;
    this.emitFile({ type: 'asset', fileName: 'embed.js', source });
  },
};

/** The embed is built apart from the site, on Preact, since React alone would fill its 60 kB. */
export default defineConfig({
  plugins: [loader, precompress('embed/')],
  resolve: {
    alias: [
      ...Object.entries(LIBRARY_ALIASES).map(([find, replacement]) => ({ find, replacement })),
      { find: /^react(-dom)?(?=\/|$)/, replacement: 'preact/compat' },
      { find: /^use-sync-external-store\/shim.*/, replacement: 'preact/compat' },
      // The server sends messages that are already parsed.
      { find: /^(@formatjs\/icu-messageformat-parser)$/, replacement: '$1/no-parser.js' },
    ],
  },
  base: './',
  build: {
    outDir: inRoot('dist/embed'),
    assetsDir: 'embed',
    // Preloading would add links to the head of a page that is not ours.
    modulePreload: false,
    rolldownOptions: { input: inRoot('src/embed/main.tsx'), onwarn },
  },
});
