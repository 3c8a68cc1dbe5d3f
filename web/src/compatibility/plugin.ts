// Writes a copy of each style sheet for older browsers, and fails a testing build if a copy uses what one of them lacks.
import { basename } from 'node:path';
import browserslist from 'browserslist';
import postcss from 'postcss';
import type { Plugin } from 'vite';
import { rewrite } from './rewrite.ts';

/** Features, by their names at caniuse.com, that the site can do without. */
const OPTIONAL = ['css-resize', 'css-scrollbar', 'css-touch-action', 'css-zoom', 'extended-system-fonts'];

/** The oldest browsers, as the script compiler names them. */
const scriptTargets = (): string[] =>
  browserslist().map((browser) => browser.replace('ios_saf', 'ios').replace(' ', ''));

/** Partial support passes, since it is as much as most features have in any browser. So does what `@supports` guards. */
async function unsupported(css: string, file: string): Promise<string[]> {
  const { default: doiuse } = await import('doiuse');
  const sheet = postcss.parse(css);
  sheet.walkAtRules('supports', (rule) => void rule.remove());
  const checked = await postcss(doiuse({ browsers: browserslist(), ignore: OPTIONAL })).process(sheet, {
    from: file,
  });
  return checked
    .warnings()
    .filter(({ text }) => text.includes('not supported'))
    .map(({ text, node }) => `${file}: ${text}\n  ${node}`);
}

export const olderBrowsers = (): Plugin => ({
  name: 'older-browsers',
  enforce: 'post',
  config: () => ({
    build: { target: scriptTargets(), cssTarget: ['chrome119', 'firefox128', 'safari16.4'] },
  }),
  async generateBundle(_, bundle) {
    const faults: string[] = [];
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.css')) continue;
      const source = await rewrite(String(file.source), file.fileName);
      if (this.environment.config.mode === 'testing')
        faults.push(...(await unsupported(source, file.fileName)));
      this.emitFile({ type: 'asset', fileName: `older/${basename(file.fileName)}`, source });
    }
    if (faults.length)
      this.error(`Styles that a supported browser lacks (see docs/browsers.md):\n${faults.join('\n')}`);
  },
});
