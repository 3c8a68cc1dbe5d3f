const TABLE = `H Hydrogen,He Helium,Li Lithium,Be Beryllium,B Boron,C Carbon,N Nitrogen,O Oxygen,F Fluorine,Ne Neon,
Na Sodium,Mg Magnesium,Al Aluminium,Si Silicon,P Phosphorus,S Sulfur,Cl Chlorine,Ar Argon,K Potassium,Ca Calcium,
Sc Scandium,Ti Titanium,V Vanadium,Cr Chromium,Mn Manganese,Fe Iron,Co Cobalt,Ni Nickel,Cu Copper,Zn Zinc,Ga Gallium,
Ge Germanium,As Arsenic,Se Selenium,Br Bromine,Kr Krypton,Rb Rubidium,Sr Strontium,Y Yttrium,Zr Zirconium,Nb Niobium,
Mo Molybdenum,Tc Technetium,Ru Ruthenium,Rh Rhodium,Pd Palladium,Ag Silver,Cd Cadmium,In Indium,Sn Tin,Sb Antimony,
Te Tellurium,I Iodine,Xe Xenon,Cs Caesium,Ba Barium,La Lanthanum,Ce Cerium,Pr Praseodymium,Nd Neodymium,Pm Promethium,
Sm Samarium,Eu Europium,Gd Gadolinium,Tb Terbium,Dy Dysprosium,Ho Holmium,Er Erbium,Tm Thulium,Yb Ytterbium,
Lu Lutetium,Hf Hafnium,Ta Tantalum,W Tungsten,Re Rhenium,Os Osmium,Ir Iridium,Pt Platinum,Au Gold,Hg Mercury,
Tl Thallium,Pb Lead,Bi Bismuth,Po Polonium,At Astatine,Rn Radon,Fr Francium,Ra Radium,Ac Actinium,Th Thorium,
Pa Protactinium,U Uranium,Np Neptunium,Pu Plutonium,Am Americium,Cm Curium,Bk Berkelium,Cf Californium,Es Einsteinium,
Fm Fermium,Md Mendelevium,No Nobelium,Lr Lawrencium,Rf Rutherfordium,Db Dubnium,Sg Seaborgium,Bh Bohrium,Hs Hassium,
Mt Meitnerium,Ds Darmstadtium,Rg Roentgenium,Cn Copernicium,Nh Nihonium,Fl Flerovium,Mc Moscovium,Lv Livermorium,
Ts Tennessine,Og Oganesson`;

/** The atomic number that ends each period. */
const NOBLE = [0, 2, 10, 18, 36, 54, 86, 118];

interface Cell {
  symbol: string;
  name: string;
  block: 's' | 'p' | 'd' | 'f';
  /** Its row and column in the usual table of 18 columns. */
  wide: [number, number];
  /** The same in 10 columns, with the d and f blocks below the main groups. */
  narrow: [number, number];
}

function place(number: number): Omit<Cell, 'symbol' | 'name'> {
  const period = NOBLE.findIndex((last) => number <= last);
  const [fromLeft, group] = [number - NOBLE[period - 1], 18 - (NOBLE[period] - number)];
  if (fromLeft <= 2 && number !== 2)
    return { block: 's', wide: [period, fromLeft], narrow: [period, fromLeft] };
  if (group > 12) return { block: 'p', wide: [period, group], narrow: [period, group - 8] };
  if (group > 2) return { block: 'd', wide: [period, group], narrow: [period + 4, group - 2] };
  const at = (period - 6) * 14 + fromLeft - 3;
  return { block: 'f', wide: [period + 3, fromLeft], narrow: [12 + Math.floor(at / 10), 1 + (at % 10)] };
}

export const ELEMENTS: Cell[] = TABLE.split(',').map((entry, at) => {
  const [symbol, name] = entry.trim().split(' ');
  return { symbol, name, ...place(at + 1) };
});

export const nameOf = (symbol?: string | number | null): string =>
  ELEMENTS.find((element) => element.symbol === symbol)?.name ?? '';
