import { t } from '../wording';

/** An item's name. One that the catalogue does not list goes by its id. Two games can name one id differently. */
export const itemName = (id: string, game: string): string =>
  t('item', { id, game, spelled: id.replaceAll('-', ' ') });
