import { on } from 'svelte/events';

const HEADINGS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A step aside counts for this many steps ahead, so that the focus keeps to its row or column. */
const ASIDE = 3;

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Lets the arrow keys go from one of a board's buttons to the nearest in that direction. */
export function arrows(board: HTMLElement): () => void {
  function step(event: KeyboardEvent): void {
    const [heading, from] = [HEADINGS[event.key], event.target];
    const isPlain = !event.defaultPrevented && !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!heading || !isPlain || !(from instanceof HTMLButtonElement)) return;
    const [[right, down], [x, y]] = [heading, centre(from)];
    const buttons = (from.closest('.board dialog') ?? board).querySelectorAll<HTMLElement>('button:enabled');
    const ahead = [...buttons].flatMap((button) => {
      const [toX, toY] = centre(button);
      const [along, aside] = [(toX - x) * right + (toY - y) * down, (toX - x) * down + (toY - y) * right];
      return along > 4 && button.offsetParent ? [{ button, cost: along + ASIDE * Math.abs(aside) }] : [];
    });
    const nearest = ahead.toSorted((a, b) => a.cost - b.cost).at(0);
    if (nearest) event.preventDefault();
    nearest?.button.focus();
  }
  return on(board, 'keydown', step);
}
