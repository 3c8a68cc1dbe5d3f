// Finds the control that brings a wanted move nearest. It knows no game, and goes by these attributes:
//
// data-move      The key of the move that the control makes.
// data-slot      The name of the slot for which a button chooses its `value`. It is `aria-pressed` once it has.
// data-leads-to  The start of the keys of the moves whose controls it brings up.
// data-field     The name of the slot that is typed in an input.
// data-stepper   Holds a `Stepper`, which sets the move's first number.
import { slotNames } from '../api/notation';
import type { PracticeStep } from '../api/responses.gen';
import { moveKey } from '../kit/move-key';

export interface NextControl {
  element: HTMLElement;
  /** What to type in it. */
  text?: string;
}

/** A number that is further off than this is quicker to type. */
const MOST_STEPPER_TAPS = 3;

const isPressed = (control: Element): boolean => control.getAttribute('aria-pressed') === 'true';

function usable<Control extends HTMLElement>(within: Element, selector: string): Control[] {
  const all = [...within.querySelectorAll<Control>(selector)];
  return all.filter((control) => !control.matches(':disabled, [inert] *') && control.getClientRects().length);
}

/** The words that the move has in each slot, by the slot's name. Slots of one name share a list. */
function wordsBySlot({ usage, values }: PracticeStep): Map<string, string[]> {
  const words = new Map<string, string[]>();
  for (const [at, name] of slotNames(usage).entries()) {
    words.set(name, [...(words.get(name) ?? []), ...[values[at]].flat().map(String)]);
  }
  return words;
}

/** The first choice that is still to be made, and the first that has been made in error. */
function choices(within: Element, step: PracticeStep): { missing?: HTMLElement; mistaken?: HTMLElement } {
  const missing: HTMLElement[] = [];
  const mistaken: HTMLElement[] = [];
  for (const [slot, words] of wordsBySlot(step)) {
    const buttons = usable<HTMLButtonElement>(within, `[data-slot='${slot}']`);
    const unclaimed = new Set(buttons.toSorted((a, b) => Number(isPressed(b)) - Number(isPressed(a))));
    for (const word of words) {
      const button = [...unclaimed].find(({ value }) => value === word);
      if (!button) continue;
      unclaimed.delete(button);
      if (!isPressed(button)) missing.push(button);
    }
    mistaken.push(...[...unclaimed].filter(isPressed));
  }
  return { missing: missing.at(0), mistaken: mistaken.at(0) };
}

function fieldToFill(within: Element, step: PracticeStep): NextControl | undefined {
  for (const [slot, [text]] of wordsBySlot(step)) {
    const element = usable<HTMLInputElement>(within, `[data-field='${slot}']`).at(0);
    if (element && element.value.trim().toLowerCase() !== text.toLowerCase()) return { element, text };
  }
  return undefined;
}

function stepperToSet(within: Element, { values }: PracticeStep): NextControl | undefined {
  const wanted = values.find((value) => typeof value === 'number');
  const field = usable<HTMLInputElement>(within, "[data-stepper] [type='text']").at(0);
  if (wanted === undefined || !field || Number(field.value) === wanted) return undefined;
  const gap = wanted - Number(field.value);
  const isNear = Math.abs(gap) <= MOST_STEPPER_TAPS && field !== document.activeElement;
  const button = gap > 0 ? field.nextElementSibling : field.previousElementSibling;
  return isNear && button instanceof HTMLElement
    ? { element: button }
    : { element: field, text: String(wanted) };
}

export function nextControl(board: Element, step: PracticeStep): NextControl | undefined {
  const dialog = board.querySelector('dialog[open]');
  const within = dialog ?? board;
  const key = moveKey(step.usage, step.values) ?? '';
  const sender = usable(within, '[data-move]').find(({ dataset }) => dataset.move === key);
  const opener = usable(within, '[data-leads-to]').find(
    (control) => !isPressed(control) && `${key} `.startsWith(`${control.dataset.leadsTo} `),
  );
  const { missing, mistaken } = choices(within, step);
  const element = sender ?? missing ?? opener ?? mistaken;
  if (element) return { element };
  return fieldToFill(within, step) ?? stepperToSet(within, step);
}
