import { t } from '../wording';

/** An item's name. One that the catalogue does not list goes by its id. */
export const itemName = (id: string): string => t('item', { id, spelled: id.replaceAll('-', ' ') });
