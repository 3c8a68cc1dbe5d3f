// The site's words. They are in Fluent catalogues, in the `lang` folder nearest to the code that uses them.
export { t, wordsLoaded, type Args } from './catalogues.svelte';
export { chooseLanguage, followPlayersLanguage, language, languageName, languages } from './language';
export { allOf, anyOf } from './lists';
export type { People } from './agreement';
export { people } from './people';
export { default as Rich } from './Rich.svelte';
export { slot } from './slots';
