import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    // Browser APIs that a browser in package.json's list lacks. See docs/browsers.md.
    ...compat.configs['flat/recommended'],
    files: ['src/**'],
    ignores: ['**/*.e2e.ts', '**/plugin.ts', 'src/compatibility/**'],
    settings: {
      polyfills: [
        // From src/compatibility/older.ts.
        ...['es:all', 'AbortSignal.timeout', 'Intl.supportedValuesOf', 'reportError', 'structuredClone'],
        // Used only where they exist.
        ...['navigator.wakeLock', 'Notification', 'PushManager'],
        ...['document.fullscreenEnabled', 'document.fullscreenElement', 'document.exitFullscreen'],
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds undefined names, and knows the generic parameters of components.
    rules: { 'no-undef': 'off' },
  },
);
