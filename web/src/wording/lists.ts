import { language } from './language';

/** The site's English is British, which has no comma before "and". */
const locale = language === 'en' ? 'en-GB' : language;

/** "a, b and c". */
export const allOf = (items: string[]): string => new Intl.ListFormat(locale).format(items);

/** "a, b or c". */
export const anyOf = (items: string[]): string =>
  new Intl.ListFormat(locale, { type: 'disjunction' }).format(items);
