import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { portraits } from './src/cast/plugin.ts';
import { olderBrowsers } from './src/compatibility/plugin.ts';
import { pictures } from './src/games/image-game/pictures/plugin.ts';
import { smallestText } from './src/stage/plugin.ts';
import { catalogues } from './src/wording/plugin.ts';

export default defineConfig({
  plugins: [
    svelte({ configFile: false }),
    icons({
      compiler: 'svelte',
      scale: 1,
      defaultClass: 'icon',
      iconCustomizer: (_, __, props) => void (props['aria-hidden'] = 'true'),
    }),
    pictures(),
    portraits(),
    catalogues(),
    olderBrowsers(),
  ],
  css: { postcss: { plugins: [smallestText] } },
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      // A board then fetches only the parts of the kit that it uses, though it imports them from the kit's index.
      treeshake: { moduleSideEffects: [{ test: /\/src\/kit\/[\w.-]+\.(svelte|ts)$/, sideEffects: false }] },
      input: ['index.html', 'src/worker.ts', 'src/compatibility/older.ts'],
      // A service worker keeps its address, and serves only the pages under it. browser-check.js names older.js.
      output: {
        entryFileNames: ({ name }) =>
          ['worker', 'older'].includes(name) ? '[name].js' : 'assets/[name]-[hash].js',
      },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
