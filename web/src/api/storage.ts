// The browser's local storage, which can be full or switched off.

/** Stands in for storage that is full or switched off, so that a match can still be played in this tab. */
const unsaved = new Map<string, string>();

export function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function write(key: string, value?: string): void {
  try {
    unsaved.delete(key);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== undefined) unsaved.set(key, value);
  }
}

/** Whether what was last written under a key will outlast the page. */
export const isSaved = (key: string): boolean => !unsaved.has(key);

export function keys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export function parsed<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(read(key) ?? '');
  } catch {
    return undefined;
  }
}
