// Makes a board give way until its instruction and its controls are on the screen.

/** A board first closes its gaps, and then shrinks by these steps. Any smaller, and its pieces could not be tapped. */
const SCALES = [1, 1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
/** What must be in sight. A piece that cannot be picked is only there to be looked at. */
const NEEDED = 'button:enabled, button:not([data-pick]), input, select, .caption, .moves > summary';
/** In pixels, below the last control. */
const MARGIN = 4;

export class BoardFit {
  /** An index into `SCALES`. Within one space it only rises, so that the board does not pulse as lines come and go. */
  #step = 0;
  #space = '';
  #scrolled = 0;
  /** The pixels that an open talk has given up, which it does only when nothing else can give way. */
  #talkCut = 0;

  constructor(
    private readonly frame: HTMLElement,
    private readonly scroller: HTMLElement,
    /** It holds the scroller and the talk. */
    private readonly room: HTMLElement,
  ) {}

  /**
   * Shrinks the board as far as it must. If that is not enough, what is above the board gives way too, and then the talk.
   * A new `task` lets the board grow again.
   */
  update(task: string, isUrgent: boolean): void {
    this.#cutTalk(0);
    const space = `${task} ${this.scroller.clientWidth} ${Math.round(this.#bottom() - this.frame.getBoundingClientRect().top)}`;
    if (space !== this.#space) this.#setStep(0);
    this.#space = space;
    while (this.#measureOverflow() && this.#step < SCALES.length - 1) this.#setStep(this.#step + 1);
    if (isUrgent) this.#cutTalk(this.#measureHidden());

    // It scrolls only at a change, which leaves the player free to scroll elsewhere.
    const distance = this.#distanceToScroll(isUrgent);
    if (distance !== this.#scrolled) this.scroller.scrollTop = distance;
    this.#scrolled = distance;
  }

  reset(): void {
    this.#setStep(0);
    this.#cutTalk(0);
  }

  #cutTalk(pixels: number): void {
    if (pixels !== this.#talkCut) this.room.style.setProperty('--talk-cut', `${pixels}px`);
    this.#talkCut = pixels;
  }

  /** How much of the highest part that is needed would be under the status line, once the last is scrolled into sight. */
  #measureHidden(): number {
    const overflow = this.#measureOverflow();
    if (!overflow) return 0;
    const status = this.scroller.querySelector<HTMLElement>('.status')?.offsetHeight ?? 0;
    const highest = Math.min(...this.#needed().map((element) => element.getBoundingClientRect().top));
    const above = highest - this.scroller.getBoundingClientRect().top + this.scroller.scrollTop;
    return Math.max(0, Math.ceil(overflow + status + MARGIN - above));
  }

  #needed(): Element[] {
    return [...this.frame.querySelectorAll(NEEDED)].filter(
      (element) =>
        !element.closest('.board dialog, details > :not(summary)') && element.getClientRects().length,
    );
  }

  /** The masthead goes whole or not at all. News that is above the board goes only for a move that is urgent. */
  #distanceToScroll(isUrgent: boolean): number {
    const overflow = this.#measureOverflow();
    const masthead = this.scroller.querySelector('header')?.offsetHeight ?? 0;
    if (!overflow || (overflow > 2 * masthead && !isUrgent)) return 0;
    return Math.max(overflow, masthead);
  }

  #setStep(step: number): void {
    this.#step = step;
    this.frame.toggleAttribute('data-tight', step > 0);
    this.frame.style.setProperty('--board-scale', String(SCALES[step]));
  }

  /** Where the first screenful ends, however far it has been scrolled. */
  #bottom(): number {
    return this.scroller.getBoundingClientRect().bottom - this.scroller.scrollTop;
  }

  /** How far the last part of the board that is needed reaches below the first screenful. */
  #measureOverflow(): number {
    // The whole row or felt that it is in counts, but not all of a section.
    const last = this.#needed().at(-1);
    const part = last?.closest('.board > section > *') ?? last?.closest('.board > *');
    if (!part) return 0;
    return Math.max(0, Math.ceil(part.getBoundingClientRect().bottom + MARGIN - this.#bottom()));
  }
}
