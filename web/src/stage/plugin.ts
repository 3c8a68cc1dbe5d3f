// Puts a floor under every font size in the site's styles, so that no board has to know that it is on a television.
// The stage sets the floor, --smallest-text. Everywhere else it is unset, and changes nothing.
import type { Plugin } from 'postcss';

export const smallestText: Plugin = {
  postcssPlugin: 'smallest-text',
  Once(sheet) {
    sheet.walkDecls('font-size', (size) => {
      // A keyword cannot go in `max`. Only SVG text is sized in px, and those are the drawing's own units.
      if (/^([a-z-]+|0|[\d.]+px)$/.test(size.value)) return;
      if (size.value.includes('--smallest-text')) return;
      size.value = `max(${size.value}, var(--smallest-text, 0px))`;
    });
  },
};
