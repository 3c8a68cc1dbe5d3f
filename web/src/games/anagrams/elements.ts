import { t } from '../../wording';

const SYMBOLS = `H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se
Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb
Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm
Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og`;

/** The atomic number that ends each period. */
const NOBLE = [0, 2, 10, 18, 36, 54, 86, 118];

interface Cell {
  symbol: string;
  block: 's' | 'p' | 'd' | 'f';
  /** Its row and column in the usual table of 18 columns. */
  wide: [number, number];
  /** The same in 10 columns, with the d and f blocks below the main groups. */
  narrow: [number, number];
}

function place(number: number): Omit<Cell, 'symbol'> {
  const period = NOBLE.findIndex((last) => number <= last);
  const [fromLeft, group] = [number - NOBLE[period - 1], 18 - (NOBLE[period] - number)];
  if (fromLeft <= 2 && number !== 2)
    return { block: 's', wide: [period, fromLeft], narrow: [period, fromLeft] };
  if (group > 12) return { block: 'p', wide: [period, group], narrow: [period, group - 8] };
  if (group > 2) return { block: 'd', wide: [period, group], narrow: [period + 4, group - 2] };
  const at = (period - 6) * 14 + fromLeft - 3;
  return { block: 'f', wide: [period + 3, fromLeft], narrow: [12 + Math.floor(at / 10), 1 + (at % 10)] };
}

export const ELEMENTS: Cell[] = SYMBOLS.split(/\s/).map((symbol, at) => ({ symbol, ...place(at + 1) }));

export const nameOf = (symbol?: string | number | null): string => (symbol ? t('element', { symbol }) : '');
