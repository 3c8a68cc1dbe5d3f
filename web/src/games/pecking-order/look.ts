import type { Component } from 'svelte';

/** How one theme's roles and places are drawn. */
export interface Look {
  icons: Partial<Record<string, Component>>;
  places: { id: string; icon: Component; tint: string }[];
  /** The notation's word for an attack. */
  verb: 'attack' | 'fire';
  /** The catalogue chooses between the themes' words by this. */
  setting: 'wild' | 'office';
}

export const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
