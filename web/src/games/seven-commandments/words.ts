// Chips, bills and the lines of a score in words.
import { copies, type Table } from '../../kit';
import { t } from '../../wording';
import type { Bill, Colour, Personal, View } from './types.gen';

export const COLOURS: Colour[] = ['red', 'blue', 'green', 'yellow'];

export const tokenName = (token: string): string => t('token', { token });

const signed = (points: number): string => (points < 0 ? `${points}` : `+${points}`);

export function billInWords({ type, values }: Bill): string {
  switch (type) {
    case 'return':
      return values === 'wild' ? t('bill-return-wild') : t('bill-return', { colour: tokenName(values) });
    case 'override':
      return t('bill-override', { votes: values });
    case 'reform':
      return t('bill-reform', { reform: values });
    case 'reward':
      return t('bill-reward', { occasion: values });
    case 'pay':
      return t('bill-pay', { side: values });
    case 'tithe':
      return t('bill-tithe', { colour: tokenName(values) });
    case 'exchange':
      return values === 'wild' ? t('bill-exchange-wild') : t('bill-exchange', { chips: Number(values) });
    case 'relief':
      return t('bill-relief', { most: values });
    case 'bonus':
      return t('bill-bonus', { points: signed(values[0]), holding: values[1] });
    case 'value':
      return t('bill-value', { colour: tokenName(values[0]), points: signed(values[1]) });
  }
}

function personalInWords(bill: Personal, table: Table): string {
  const [colour, target] = [tokenName(bill.colour), table.who(bill.target)];
  return {
    hermit: () => t('personal-hermit'),
    collector: () => t('personal-collector', { colour }),
    banker: () => t('personal-banker', { colour }),
    painter: () => t('personal-painter', { colour }),
    bailiff: () => t('personal-bailiff', { target }),
    author: () => t('personal-author'),
    rebel: () => t('personal-rebel'),
    miser: () => t('personal-miser'),
    patron: () => t('personal-patron', { target }),
  }[bill.charter]();
}

/**
 * What each line of a seat's score is for. The view names them only in English, so this follows the order of
 * `Reckoner::lines`: each colour held, each bonus met, and then the personal bill.
 */
export function scoreSources(view: View, seat: number, table: Table): string[] {
  const [member, bill] = [view.senate.members[seat], view.personal[seat]];
  const personal = bill ? [personalInWords(bill, table)] : [];
  if (bill?.charter === 'collector') return personal;

  const chips = bill?.charter === 'painter' ? member.chips.map(() => bill.colour) : member.chips;
  const colours = COLOURS.filter((colour) => chips.includes(colour));
  const byColour = colours.map((colour, at) => {
    const held = copies(chips, colour);
    return t('score-chips', {
      held,
      colour: tokenName(colour),
      each: view.sums[seat].lines[at].points / held,
    });
  });

  const isMet = {
    single: colours.length === 1,
    each: colours.length === COLOURS.length,
    wild: member.wilds > 0,
  };
  const bonuses = view.senate.tablets.filter(({ bill }) => bill.type === 'bonus' && isMet[bill.values[1]]);
  return [...byColour, ...bonuses.map(({ bill }) => billInWords(bill)), ...personal];
}
