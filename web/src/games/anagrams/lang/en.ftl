round = Round { $round } of { $rounds }: two symbols and { $vowel }
extra-round = Next point wins: two symbols and { $vowel }
periodic-table = The periodic table
tap-an-element = Tap an element
seal = Seal { $element } ({ $symbol })
get-ready = Sealed: { $element }. Get ready
sealed = sealed

letters = The letters
your-word = Your word
tap-or-type = Tap or type { $shortest } or { $longest } letters
say-it = Say it
only-these = Use only these letters, each once.
no-word = There is no word
pass = I'm stuck
stuck = stuck
warning = A wrong word, or a wrong “no word”, gives your rival the point.

nobody-answered = Nobody answered
said-word = { $fault ->
    [short] { $seat } said { $word }: too short
    [letters] { $seat } said { $word }: not in the letters
    [unlisted] { $seat } said { $word }: not a word
   *[none] { $seat } said { $word }
}
said-no-word = { $fault ->
    [overlooked] { $seat } said “no word”: but there was one
   *[none] { $seat } said “no word”
}
scores = { $seat } { VERB($seat, "scores", "score") }
void = Void
missed = Missed: { $words }
missed-words = { $count } missed words
earlier-rounds = Earlier rounds

element = { $symbol ->
    [H] Hydrogen
    [He] Helium
    [Li] Lithium
    [Be] Beryllium
    [B] Boron
    [C] Carbon
    [N] Nitrogen
    [O] Oxygen
    [F] Fluorine
    [Ne] Neon
    [Na] Sodium
    [Mg] Magnesium
    [Al] Aluminium
    [Si] Silicon
    [P] Phosphorus
    [S] Sulfur
    [Cl] Chlorine
    [Ar] Argon
    [K] Potassium
    [Ca] Calcium
    [Sc] Scandium
    [Ti] Titanium
    [V] Vanadium
    [Cr] Chromium
    [Mn] Manganese
    [Fe] Iron
    [Co] Cobalt
    [Ni] Nickel
    [Cu] Copper
    [Zn] Zinc
    [Ga] Gallium
    [Ge] Germanium
    [As] Arsenic
    [Se] Selenium
    [Br] Bromine
    [Kr] Krypton
    [Rb] Rubidium
    [Sr] Strontium
    [Y] Yttrium
    [Zr] Zirconium
    [Nb] Niobium
    [Mo] Molybdenum
    [Tc] Technetium
    [Ru] Ruthenium
    [Rh] Rhodium
    [Pd] Palladium
    [Ag] Silver
    [Cd] Cadmium
    [In] Indium
    [Sn] Tin
    [Sb] Antimony
    [Te] Tellurium
    [I] Iodine
    [Xe] Xenon
    [Cs] Caesium
    [Ba] Barium
    [La] Lanthanum
    [Ce] Cerium
    [Pr] Praseodymium
    [Nd] Neodymium
    [Pm] Promethium
    [Sm] Samarium
    [Eu] Europium
    [Gd] Gadolinium
    [Tb] Terbium
    [Dy] Dysprosium
    [Ho] Holmium
    [Er] Erbium
    [Tm] Thulium
    [Yb] Ytterbium
    [Lu] Lutetium
    [Hf] Hafnium
    [Ta] Tantalum
    [W] Tungsten
    [Re] Rhenium
    [Os] Osmium
    [Ir] Iridium
    [Pt] Platinum
    [Au] Gold
    [Hg] Mercury
    [Tl] Thallium
    [Pb] Lead
    [Bi] Bismuth
    [Po] Polonium
    [At] Astatine
    [Rn] Radon
    [Fr] Francium
    [Ra] Radium
    [Ac] Actinium
    [Th] Thorium
    [Pa] Protactinium
    [U] Uranium
    [Np] Neptunium
    [Pu] Plutonium
    [Am] Americium
    [Cm] Curium
    [Bk] Berkelium
    [Cf] Californium
    [Es] Einsteinium
    [Fm] Fermium
    [Md] Mendelevium
    [No] Nobelium
    [Lr] Lawrencium
    [Rf] Rutherfordium
    [Db] Dubnium
    [Sg] Seaborgium
    [Bh] Bohrium
    [Hs] Hassium
    [Mt] Meitnerium
    [Ds] Darmstadtium
    [Rg] Roentgenium
    [Cn] Copernicium
    [Nh] Nihonium
    [Fl] Flerovium
    [Mc] Moscovium
    [Lv] Livermorium
    [Ts] Tennessine
   *[Og] Oganesson
}
