// Roles, places and cards in words.
import { t } from '../../wording';
import type { Card as Animal } from '../food-chain/types.gen';
import type { Card as Job } from '../layoff/types.gen';
import type { Look } from './look';

export type Card = Animal | Job;

export const roleName = (role: string): string => t('role', { role });
export const placeName = (place: string): string => t('place', { place });

export function goalInWords({ goal }: Card, { setting }: Look): string {
  switch (goal.type) {
    case 'survive':
      return t('goal-survive', { setting });
    case 'topple':
      return t('goal-topple', { role: roleName(goal.role), setting });
    case 'with':
      return t('goal-with', { role: roleName(goal.role) });
    case 'against':
      return t('goal-against', { role: roleName(goal.role) });
    case 'toll':
      return t('goal-toll', { toll: goal.out, setting });
    case 'predict':
      return t('goal-predict');
    case 'savings':
      return t('goal-savings', { total: goal.total, keep: goal.keep, setting });
  }
}

export function powersInWords(card: Card, { setting }: Look): string {
  const powers = [
    card.starves && t('power-starves', { limit: card.starves }),
    card.quota && t('power-quota', { quota: card.quota, setting }),
    card.is_harmless && t('power-harmless', { setting }),
    card.is_deadly && t('power-deadly', { setting }),
    card.is_herd && t('power-herd', { setting }),
    card.disguises && t('power-disguises'),
    card.knows && t('power-knows', { role: roleName(card.knows) }),
    card.saved_by && t('power-saved-by', { role: roleName(card.saved_by), setting }),
    card.flies && t('power-flies'),
    card.peeks > 1 && t('power-peeks', { peeks: card.peeks }),
  ];
  return powers.filter(Boolean).join(' ');
}
