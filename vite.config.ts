import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { precompress } from './scripts/precompress.ts';
import { chunkNamer } from './scripts/chunks.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const installOffline: Plugin = {
  name: 'install-offline',
  apply: 'build',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module', src: '/offline/install.ts' } }],
  },
};

const page = (): UserConfig => ({
  root: path('client'),
  plugins: [
    solid(),
    installOffline,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest', 'preview.png'],
        maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Parley',
        short_name: 'Parley',
        description: 'Decide something together.',
        display: 'standalone',
        theme_color: '#f7f5f0',
        background_color: '#f7f5f0',
        icons: [
          { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
    }),
    precompress(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: path('dist/app'),
    emptyOutDir: true,
    target: BUILD_TARGET,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: { groups: [{ name: chunkNamer() }], includeDependenciesRecursively: false },
      },
    },
  },
});

/** Vite follows `new URL(file, import.meta.url)` only in a page. */
const copyPacks: Plugin = {
  name: 'copy-packs',
  generateBundle() {
    for (const fileName of readdirSync(path('fixtures')).filter((name) => name.endsWith('.pack'))) {
      this.emitFile({
        type: 'asset',
        fileName,
        source: readFileSync(path(`fixtures/${fileName}`)),
      });
    }
  },
};

const commands = (): UserConfig => ({
  // The packages with native code or WebAssembly are the ones that an install has to fetch.
  ssr: { noExternal: true, external: ['classic-level', 'highs'] },
  publicDir: false,
  plugins: [copyPacks],
  build: {
    outDir: path('dist/node'),
    target: 'node20',
    ssrEmitAssets: true,
    rolldownOptions: {
      input: {
        'parley-relay': path('relay/main.ts'),
        parley: path('client/cli/main.ts'),
        'solver-worker': path('client/solver/solver-worker.ts'),
      },
      // Side by side, so that any chunk finds the solver's worker and the packs next to itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commands() : page()));
