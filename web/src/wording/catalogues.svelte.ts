// Fetches the catalogues of the code that has been loaded, in this page's language only, and words their messages.
import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  type FluentType,
  type FluentVariable,
} from '@fluent/bundle';
import { agreement, type WordsForPeople } from './agreement';
import { finish, mark } from './finish';
import { language } from './language';

export type Args = Record<string, string | number | boolean | FluentType<string>>;

const wordsForPeople: WordsForPeople = {
  your: () => t('your'),
  possessive: (owner) => t('possessive', { owner }),
};
const bundle = new FluentBundle(language, {
  useIsolating: false,
  transform: mark,
  functions: agreement(wordsForPeople),
});
const fetches: Promise<void>[] = [];
let arrived = $state(0);

/** The build calls this for each folder whose code is loaded. See `plugin.ts`. */
export function addCatalogue(files: Record<string, () => Promise<{ default: string }>>): void {
  const fetched = files[language]().then(({ default: source }) => {
    bundle.addResource(new FluentResource(source));
    arrived += 1;
  });
  fetches.push(fetched);
}

/** Waits for the words of all the code that has been loaded so far. */
export async function wordsLoaded(): Promise<void> {
  await Promise.all(fetches);
}

/**
 * A message from the nearest `lang` folder. Write the key and the arguments' names out in the call, where the build
 * checks them. It is empty until the catalogue has arrived, so never call it while a module is loading.
 */
export function t(key: string, args: Args = {}): string {
  const pattern = arrived && bundle.getMessage(key)?.value;
  if (!pattern) return '';
  const variables = Object.entries(args).map(([name, value]) => [name, variable(value)] as const);
  return finish(bundle.formatPattern(pattern, Object.fromEntries(variables), []));
}

function variable(value: Args[string]): FluentVariable {
  if (typeof value === 'number') return new FluentNumber(value, { useGrouping: false });
  return typeof value === 'boolean' ? String(value) : value;
}
