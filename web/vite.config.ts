import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { pictures } from './src/games/image-game/pictures/plugin.ts';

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
  ],
  // The content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
