import { language } from '../../wording';

export const figure = (number: number): string => number.toLocaleString(language);
