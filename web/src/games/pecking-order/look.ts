import type { Component } from 'svelte';

/** How one theme's roles and places are drawn. */
export interface Look {
  icons: Partial<Record<string, Component>>;
  places: { id: string; name: string; icon: Component; tint: string }[];
  /** The word for an attack. */
  verb: 'attack' | 'fire';
  out: string;
}

export const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
