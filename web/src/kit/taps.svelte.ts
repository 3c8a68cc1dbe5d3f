// Keeps a double tap from acting twice, on every page. A second tap is ignored if the first sent something, or if
// the first put another control under the finger. Taps anywhere else are never held up, so races lose nothing.
import { on } from 'svelte/events';

/** A press that comes within this many milliseconds of another is the second of a pair. */
const PAIR_WITHIN = 500;
/** How far, in pixels, a finger strays between the two taps of a pair. */
const FINGER_DRIFT = 20;

const CONTROLS = 'button, a, summary';
/** Marks a group of pieces that close ranks as they are tapped, where tapping on at one spot is meant. */
const REPEATABLE = '[data-repeatable]';

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Tap {
  at: number;
  /** The control that was tapped, and the finger's reach around the spot. */
  area: Area;
  refusesSecond: boolean;
}

interface KeyPress {
  at: number;
  key: string;
  target: EventTarget | null;
  hasSent: boolean;
  /** Where the press itself moved the focus, such as to the button of a dialog that it opened. */
  newFocus?: Element | null;
}

/** At most one of these is set: the latest thing that the user did. */
let lastTap: Tap | undefined;
let lastKey: KeyPress | undefined;
/** Set for as long as a second tap could still follow the last. */
let stopWatching: (() => void) | undefined;
let shielded = $state.raw<Area>();

/** The part of the screen that takes no tap just now. `TapShield` covers it. */
export const shieldedArea = (): Area | undefined => shielded;

/** Says that the tap or key that is being handled has sent something. Every move and every form does so already. */
export function noteSent(): void {
  if (lastKey) lastKey.hasSent = true;
  refuseSecondTap();
}

/** Starts guarding the page, and returns a function that stops. */
export function guardTaps(): () => void {
  const first = { capture: true };
  const listeners = [
    on(window, 'click', checkClick, first),
    on(window, 'keydown', checkKey, first),
    on(window, 'submit', noteSent, first),
    on(window, 'click', noteFocus),
    // Someone who has gone on to type or to scroll is not in the middle of a double tap.
    on(window, 'input', forget, first),
    on(window, 'wheel', forget, { ...first, passive: true }),
  ];
  return () => listeners.forEach((remove) => remove());
}

function checkClick(event: MouseEvent): void {
  const isFromPointer = event.detail > 0;
  if (!isFromPointer && lastKey) {
    // Space clicks when it is let go, so the pair is timed from then.
    lastKey.at = event.timeStamp;
    return;
  }
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  // A screen reader's click has no position of its own.
  const spot = control && !isFromPointer ? centreOf(control) : new DOMPoint(event.clientX, event.clientY);
  // The events' own times count, since a busy page can handle the second tap long after it was made.
  if (lastTap?.refusesSecond && event.timeStamp - lastTap.at < PAIR_WITHIN && covers(lastTap.area, spot)) {
    return refuse(event);
  }
  forget();
  if (!control) return;
  lastTap = { at: event.timeStamp, area: areaAround(control, spot), refusesSecond: false };
  watch(control, spot);
}

/** Until a second tap can no longer follow, looks out for a change that takes the control from under the finger. */
function watch(control: Element, spot: DOMPoint): void {
  const changes = new MutationObserver(() => {
    if (!control.contains(document.elementFromPoint(spot.x, spot.y))) refuseSecondTap();
  });
  if (!control.closest(REPEATABLE)) {
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  }
  const timer = setTimeout(() => stopWatching?.(), PAIR_WITHIN);
  stopWatching = () => {
    changes.disconnect();
    clearTimeout(timer);
    shielded = undefined;
    stopWatching = undefined;
  };
}

function refuseSecondTap(): void {
  if (!lastTap || !stopWatching) return;
  lastTap.refusesSecond = true;
  shielded = lastTap.area;
}

function checkKey(event: KeyboardEvent): void {
  if (isUnmeantRepeat(event)) return refuse(event);
  forget();
  if (canAct(event)) lastKey = { at: event.timeStamp, key: event.key, target: event.target, hasSent: false };
}

function isUnmeantRepeat({ key, target, repeat, timeStamp }: KeyboardEvent): boolean {
  if (lastKey?.key !== key) return false;
  if (!repeat && timeStamp - lastKey.at >= PAIR_WITHIN) return false;
  if (lastKey.hasSent) return true;
  // Enter clicks again for as long as it is held, on whatever has the focus by then.
  if (repeat && key === 'Enter') return target !== lastKey.target;
  return target === lastKey.newFocus;
}

/** Whether a key could press a control or be a board's shortcut, and is not being typed. */
function canAct({ key, target }: KeyboardEvent): boolean {
  if (key === 'Enter') return true;
  const isTyped = target instanceof Element && target.matches('input, textarea, select');
  return key.length === 1 && !isTyped;
}

/** Runs after the page has handled a click. */
function noteFocus(): void {
  if (lastKey && document.activeElement !== lastKey.target) lastKey.newFocus = document.activeElement;
}

function forget(): void {
  stopWatching?.();
  lastTap = undefined;
  lastKey = undefined;
}

function refuse(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function centreOf(control: Element): DOMPoint {
  const { x, y, width, height } = control.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}

function areaAround(control: Element, { x, y }: DOMPoint): Area {
  const box = control.getBoundingClientRect();
  return {
    left: Math.min(box.left, x - FINGER_DRIFT),
    top: Math.min(box.top, y - FINGER_DRIFT),
    right: Math.max(box.right, x + FINGER_DRIFT),
    bottom: Math.max(box.bottom, y + FINGER_DRIFT),
  };
}

function covers({ left, top, right, bottom }: Area, { x, y }: DOMPoint): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}
