// Rewrites a style sheet for the oldest browsers in package.json. Libraries do what they can. The plugins here are for
// what none of them rewrites.
import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import browserslist from 'browserslist';
import hasPseudoClass from 'css-has-pseudo';
import { browserslistToTargets, transform } from 'lightningcss';
import postcss, { type AtRule, type Plugin, type Root, type Rule } from 'postcss';
import selectorParser from 'postcss-selector-parser';

const plugin = (name: string, rewrite: (sheet: Root) => void): Plugin => ({
  postcssPlugin: name,
  Once: rewrite,
});

const isKeyframe = (rule: Rule): boolean => /keyframes$/.test((rule.parent as AtRule).name ?? '');

/** More classes' worth of specificity than any selector gains by being rewritten. */
const MOST_GAINED = 6;

/** Of a pseudo-class's alternatives, only the most specific counts. */
function countWheres(selector: selectorParser.Selector): number {
  let count = 0;
  for (const { value, nodes } of selector.nodes.filter(selectorParser.isPseudoClass)) {
    count += value === ':where' ? 1 : Math.max(0, ...nodes.map(countWheres));
  }
  return count;
}

/**
 * The oldest `:not` takes one simple selector, so `:not(.a, .b.c)` becomes `:not(.a):is(:not(.b), :not(.c))`. Returns
 * how many classes' worth of specificity that has added.
 */
function splitNots(selector: selectorParser.Selector): number {
  let gained = 0;
  for (const not of selector.nodes.filter(selectorParser.isPseudoClass)) {
    if (not.value !== ':not' || not.nodes.some(({ nodes }) => nodes.some(selectorParser.isCombinator)))
      continue;
    gained += not.nodes.length - Math.max(...not.nodes.map(({ length }) => length));
    const each = not.nodes.map(({ nodes }) => `:is(${nodes.map((simple) => `:not(${simple})`)})`);
    not.replaceWith(selectorParser.pseudo({ value: each.join('') }));
  }
  return gained;
}

/**
 * Svelte scopes styles with `:where(.class)`, which adds no specificity. As `:is`, each adds that of a class. So every
 * selector is padded until it has gained the same, and the same rules win as before.
 */
const pseudoClasses = plugin('pseudo-classes', (sheet) => {
  const rewrite = selectorParser((list) =>
    list.each((selector) => {
      const wheres = countWheres(selector);
      selector.walkPseudos((pseudo) => {
        if (pseudo.value === ':where') pseudo.value = ':is';
      });
      const missing = Math.max(0, MOST_GAINED - wheres - splitNots(selector));
      const padding = selectorParser.pseudo({ value: ':not(._)'.repeat(missing) });
      const pseudoElement = selector.nodes.find(selectorParser.isPseudoElement);
      if (pseudoElement) selector.insertBefore(pseudoElement, padding);
      else selector.append(padding);
    }),
  );
  sheet.walkRules((rule) => {
    if (!isKeyframe(rule)) rule.selector = rewrite.processSync(rule.selector);
  });
});

/** The oldest flex layout knows `start` and `end` only by their longer names, which a grid reads too. */
const alignments = plugin('alignments', (sheet) => {
  sheet.walkDecls(/^(align|justify|place)-/, (declaration) => {
    declaration.value = declaration.value.replace(/(?<!-)\b(start|end)\b/g, 'flex-$1');
  });
});

/** `translate`, `rotate` and `scale` become parts of one `transform`, which separate rules can still set. */
const separateTransforms = plugin('transforms', (sheet) => {
  sheet.walkDecls(/^(translate|rotate|scale)$/, (declaration) => {
    const { prop, value } = declaration;
    const call = value === 'none' ? 'scale(1)' : `${prop}(${postcss.list.space(value).join(',')})`;
    if (isKeyframe(declaration.parent as Rule))
      return void declaration.assign({ prop: 'transform', value: call });
    declaration.assign({ prop: `--own-${prop}`, value: call });
    declaration.cloneAfter({
      prop: 'transform',
      value: 'var(--own-translate) var(--own-rotate) var(--own-scale)',
    });
  });
  sheet.walkDecls(/^transition/, (declaration) => {
    declaration.value = declaration.value.replace(/\b(translate|rotate|scale)\b/g, 'transform');
  });
  // Custom properties are inherited, and transforms are not.
  sheet.prepend('*,::before,::after{--own-translate:scale(1);--own-rotate:scale(1);--own-scale:scale(1)}');
});

/** `styles.ts` measures the elements that are marked here. A container is taken to be about as wide as the window. */
const measuredSizes = plugin('sizes', (sheet) => {
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value
      .replace(/(-?[\d.]+)cq[iw]\b/g, 'calc($1*var(--cqw,1vw))')
      .replace(/(-?[\d.]+)cq[bh]\b/g, 'calc($1*var(--cqh,1vh))')
      .replace(/(?<=\d)[dls]v([hw])\b/g, 'v$1');
  });
  sheet.walkDecls('container-type', (declaration) => void (declaration.prop = '--container'));
  sheet.walkDecls('aspect-ratio', (declaration) => void declaration.cloneAfter({ prop: '--aspect-ratio' }));
  sheet.walkAtRules('container', (rule) => {
    rule.assign({ name: 'media', params: rule.params.replace(/^[\w-]+ /, '') });
  });
});

export async function rewrite(css: string, file: string): Promise<string> {
  const { css: rewritten } = await postcss(
    pseudoClasses,
    alignments,
    separateTransforms,
    measuredSizes,
    isPseudoClass(),
  ).process(css, { from: file });
  // This encodes selectors for its script to run, so they must be free of `:is` by now.
  const tracked = await postcss(hasPseudoClass({ preserve: false })).process(rewritten, { from: file });
  const targets = browserslistToTargets(browserslist());
  return transform({ filename: file, code: Buffer.from(tracked.css), targets, minify: true }).code.toString();
}
