// Swaps each style sheet for its rewritten copy, and takes the measures that the copies ask for. See `rewrite.ts`.
import trackHas from 'css-has-pseudo/browser';

/** Keeps some styles of the elements that are marked with one property in step with their sizes. */
class Measurer {
  readonly #selectors = new Set<string>();
  #elements = new Set<HTMLElement>();
  // A measure can resize what is inside its element, which an observer may not do in its own callback.
  readonly #observer = new ResizeObserver((changes) =>
    requestAnimationFrame(() => this.#measure(changes.map(({ target }) => target as HTMLElement))),
  );

  constructor(
    private readonly property: string,
    private readonly stylesFor: (element: HTMLElement, mark: string) => Record<string, string>,
  ) {}

  noteRules(rules: CSSRuleList): void {
    for (const rule of rules) {
      if (rule instanceof CSSMediaRule) this.noteRules(rule.cssRules);
      if (rule instanceof CSSStyleRule && rule.style.getPropertyValue(this.property)) {
        this.#selectors.add(rule.selectorText);
      }
    }
  }

  /** A new element is measured at once. A frame later, the page would have been drawn without it, and would jump. */
  findElements(): void {
    if (!this.#selectors.size) return;
    const found = new Set(document.querySelectorAll<HTMLElement>([...this.#selectors].join()));
    const added = [...found].filter((element) => !this.#elements.has(element));
    for (const element of this.#elements) if (!found.has(element)) this.#observer.unobserve(element);
    for (const element of added) this.#observer.observe(element);
    this.#elements = found;
    this.#measure(added);
  }

  /** All are read before any is written, so that the page is laid out once. */
  #measure(elements: HTMLElement[]): void {
    const styles = elements.map((element) =>
      this.stylesFor(element, getComputedStyle(element).getPropertyValue(this.property).trim()),
    );
    for (const [at, { style }] of elements.entries()) {
      for (const [name, value] of Object.entries(styles[at])) style.setProperty(name, value);
    }
  }
}

const containers = new Measurer('--container', ({ clientWidth, clientHeight }, kind) => ({
  '--cqw': `${clientWidth / 100}px`,
  '--cqh': kind === 'size' ? `${clientHeight / 100}px` : '',
}));

const shapes = new Measurer('--aspect-ratio', ({ offsetWidth }, ratio) => {
  const [across, down = 1] = ratio.split('/').map(Number);
  return { height: `${(offsetWidth * down) / across}px` };
});

const measurers = CSS.supports('aspect-ratio', '1') ? [containers] : [containers, shapes];

const BUILT_SHEETS = 'link[rel=stylesheet][href*="/assets/"]:not([media])';

function loadCopy(link: HTMLLinkElement): void {
  link.addEventListener('load', () => {
    for (const measurer of measurers) if (link.sheet) measurer.noteRules(link.sheet.cssRules);
    update();
  });
  link.href = link.href.replace('/assets/', '/older/');
}

/** A sheet that is still on its way is redirected, so that the code which waits for it waits for the copy. */
function update(): void {
  document.querySelectorAll<HTMLLinkElement>(BUILT_SHEETS).forEach(loadCopy);
  for (const measurer of measurers) measurer.findElements();
}

export function applyOlderStyles(): void {
  // The page's own sheets have loaded, and a link tells of only its first load. They stay, or Vite would add them again.
  for (const link of document.querySelectorAll<HTMLLinkElement>(BUILT_SHEETS)) {
    const copy = link.cloneNode() as HTMLLinkElement;
    loadCopy(copy);
    link.after(copy);
    link.media = 'all';
    copy.addEventListener('load', () => (link.media = 'not all'));
  }
  new MutationObserver(update).observe(document, { childList: true, subtree: true });
  trackHas(document, { forcePolyfill: true });
}
