/** An argument that stands for markup. `Rich` puts its snippet of this name there. */
export const slot = (name: string): string => `\ufdef${name}\ufdef`;

/** Text and the names of slots, by turns. */
export const splitAtSlots = (text: string): string[] => text.split('\ufdef');
