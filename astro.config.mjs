import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';

// Astro bundles the collections as one huge literal, which Rollup would parse and walk. In a string, it is one token.
const opaqueCollections = {
  name: 'opaque-collections',
  apply: 'build',
  transform: (code, id) =>
    id === '\0astro:data-layer-content' && code.startsWith('export default[')
      ? { code: `export default Function(${JSON.stringify(code.replace('export default', 'return'))})()`, map: null }
      : undefined,
};

// `toolatlas build` and `toolatlas dev` run this in a work folder, and add the catalogue's URL and base path.
export default defineConfig({
  srcDir: 'src/site',
  cacheDir: '.astro/cache',
  trailingSlash: 'ignore',
  compressHTML: true,
  integrations: [mdx()],
  devToolbar: { enabled: false },
  // The content security policy forbids inline styles and scripts.
  markdown: { syntaxHighlight: false },
  build: { inlineStylesheets: 'never' },
  vite: {
    cacheDir: '.astro/vite',
    build: { assetsInlineLimit: 0 },
    css: { postcss: {} },
    plugins: [opaqueCollections],
  },
});
