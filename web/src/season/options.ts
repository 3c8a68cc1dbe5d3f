// Options in words.
import type { Listing, OptionSpec, Programme, ShownOption } from '../api/responses.gen';
import { itemName } from '../kit/items';
import { t } from '../wording';

const LONGEST_SHOWN = 60;

/** `game` is the id of the game whose option it is. */
export function wordValue(value: ShownOption, game: string): string {
  switch (value.type) {
    case 'switch':
      return t('option-switch', { on: value.is_on });
    case 'words':
      return t('option-words', { n: value.count });
    case 'items':
      return value.given
        .map(({ holder, item }) => t('option-item', { holder, item: itemName(item, game) }))
        .join(', ');
    case 'duration':
      return value.words;
    case 'hidden':
      return t('option-fixed');
    case 'text':
      return value.text.slice(0, LONGEST_SHOWN);
  }
}

/** "tiles: 5, time limit: 10m". */
export function inWords(values: Record<string, ShownOption>, specs: OptionSpec[], game: string): string {
  const entries = Object.entries(values).map(([key, value]) => {
    const title = specs.find((spec) => spec.key === key)?.title.toLowerCase() ?? key;
    return `${title}: ${wordValue(value, game)}`;
  });
  return entries.join(', ');
}

/** Where the options of a season's next match depart from its game's summary: "Tiles: 5 instead of 9." */
export function departures(game: Listing, { options, option_values }: Programme): string {
  const sentences = Object.entries(options).flatMap(([key, text]) => {
    // An old replay has only the text.
    const value: ShownOption = option_values?.[key] ?? { type: 'text', text };
    const specs = game.variants.flatMap((variant) => variant.options.filter((spec) => spec.key === key));
    const usual = specs.every((spec) => spec.default === specs[0].default) ? specs.at(0) : undefined;
    const name = specs.at(0)?.title ?? key;
    const help = specs.at(0)?.help ?? name;
    const shown = wordValue(value, game.id);
    if (!usual?.default) return t('option-set', { name, help, value: shown });
    if (value.type !== 'switch')
      return text === usual.default
        ? []
        : t('option-changed', { name, help, value: shown, usual: usual.default_words });
    if (value.is_on === usual.is_on_by_default) return [];
    if (value.is_on) return help;
    return t('option-changed', { name, help, value: shown, usual: t('option-switch', { on: true }) });
  });
  return sentences.join(' ');
}
