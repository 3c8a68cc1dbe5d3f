export const WIDTH = 200;
export const HEIGHT = 280;

export interface Backdrop {
  back: string;
  /** Drawn over the layers, so that things can sit in water or behind curtains. */
  front?: string;
  /** A colour for strings and ropes that shows against this backdrop. */
  thread: string;
}

const DARK = '#4a3548';
const LIGHT = '#fdf3d8';

const times = (count: number, draw: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

const shape = (d: string, fill: string, opacity = 1) =>
  `<path d="${d}" fill="${fill}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

const lines = (d: string, stroke: string, opacity: number, width = 1) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;

/** Fills the card with a gradient from top to bottom. */
function wash(...colours: string[]): string {
  const stops = colours.map(
    (colour, i) => `<stop offset="${(i / (colours.length - 1)).toFixed(2)}" stop-color="${colour}"/>`,
  );
  return (
    `<linearGradient id="wash" x2="0" y2="1">${stops.join('')}</linearGradient>` +
    shape(`M0 0H${WIDTH}V${HEIGHT}H0z`, 'url(#wash)')
  );
}

const glow = (x: number, y: number, radius: number, colour: string, opacity: number) =>
  `<radialGradient id="glow"><stop stop-color="${colour}" stop-opacity="${opacity}"/>` +
  `<stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>` +
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#glow)"/>`;

/** Evenly strewn points, with no randomness: a file's hash must not change between builds. */
const strew = (count: number, depth: number, draw: (x: number, y: number, i: number) => string) =>
  times(count, (i) => {
    const x = (i * 0.7549 + Math.sin(i * i) * 0.06 + 0.3) % 1;
    const y = (i * 0.5698 + Math.cos(i * i) * 0.05 + 0.1) % 1;
    return draw(Math.round(x * WIDTH), Math.round(y * depth), i);
  });

const specks = (count: number, depth: number, colour = '#fff', scale = 1) =>
  strew(
    count,
    depth,
    (x, y, i) =>
      `<circle cx="${x}" cy="${y}" r="${((0.5 + (i % 3) * 0.3) * scale).toFixed(1)}" fill="${colour}" opacity=".${4 + (i % 5)}"/>`,
  );

const downpour = () =>
  lines(
    strew(50, HEIGHT, (x, y) => `M${x} ${y}l-3 11`),
    '#fff',
    0.3,
  );

/** Ground from about `y` down, swelling by `rise` on the left and dipping as much on the right. */
const hill = (y: number, rise: number, fill: string) => shape(`M0 ${y}q50 ${-rise} 100 0t100 0V280H0z`, fill);

const waves = (y: number, length: number, fill: string, opacity = 1) =>
  shape(
    `M${-(y % length)} ${y}${`q${length / 2} ${length / 3.2} ${length} 0`.repeat(Math.ceil(WIDTH / length) + 1)}V280H0z`,
    fill,
    opacity,
  );

const cloudBank = (y: number, fill: string, opacity: number) =>
  shape(
    `M${-(y % 23) - 5} ${y}${'a22 22 0 0 1 36-6a17 17 0 0 1 28 8a13 13 0 0 1 22-2'.repeat(3)}V280H-30z`,
    fill,
    opacity,
  );

const boards = (y: number, fill: string, seam: string) =>
  shape(`M0 ${y}H200V280H0z`, fill) +
  lines(
    times(9, (i) => `M${i * 25} ${y}L${i * 45 - 80} 280`),
    seam,
    0.5,
  );

function room(wall: string, stripe: string, skirting: string, floor: string, seam: string): string {
  return (
    shape('M0 0H200V200H0z', wall) +
    shape(
      times(7, (i) => `M${i * 30 + 3} 0h14v200h-14z`),
      stripe,
    ) +
    shape('M0 192H200v9H0z', skirting) +
    boards(200, floor, seam)
  );
}

function ocean(sky: string, far: string, middle: string, near: string): Omit<Backdrop, 'thread'> {
  return {
    back: sky + shape('M0 170H200V280H0z', far) + waves(186, 20, middle, 0.5) + waves(205, 28, middle),
    front: waves(230, 36, near, 0.72) + waves(259, 48, near, 0.6),
  };
}

function chequers(fill: string): string {
  const rows = [170, 177, 187, 201, 220, 246, 280];
  const corner = (column: number, y: number) => `${Math.round(100 + (column * (y - 135)) / 2.6)} ${y}`;
  const squares = times(rows.length - 1, (row) =>
    times(8, (i) => {
      const left = i * 2 - 8 + (row % 2);
      const [top, bottom] = [rows[row], rows[row + 1]];
      return `M${corner(left, top)} ${corner(left + 1, top)} ${corner(left + 1, bottom)} ${corner(left, bottom)}z`;
    }),
  );
  return shape(squares, fill);
}

function skyline(base: number, shift: number, fill: string, windows?: string): string {
  return times(8, (i) => {
    const [x, top] = [i * 28 - shift, base - ((i * 37 + shift) % 45)];
    const lit = times(8, (n) =>
      (n + i) % 3 ? '' : `M${x + 6 + (n % 2) * 10} ${top + 7 + (n >> 1) * 11}h4v6h-4z`,
    );
    return shape(`M${x} ${top}h26V280h-26z`, fill) + (windows ? shape(lit, windows) : '');
  });
}

const trunks = (count: number, gap: number, width: number, shift: number, fill: string) =>
  shape(
    times(count, (i) => `M${i * gap + shift} 0h${width}q-2 150 5 240h${-width - 10}q7-90 5-240z`),
    fill,
  );

const curtain =
  shape('M0 0H34Q32 110 8 165Q20 200 17 240H0z', '#b3203c') +
  lines('M12 0Q13 100 3 160M23 0Q22 100 6 162', '#7d122b', 0.8, 2);

export const backdrops = {
  sky: {
    back: wash('#3f9be0', '#9fd8f5', '#eaf8ff') + cloudBank(238, '#fff', 0.5) + cloudBank(262, '#fff', 0.9),
    thread: DARK,
  },
  dusk: {
    back:
      wash('#51419b', '#d9739f', '#ffb787', '#ffe3a8') +
      specks(14, 70) +
      cloudBank(238, '#fff1dc', 0.5) +
      cloudBank(262, '#fff6ea', 0.85),
    thread: DARK,
  },
  space: {
    back: wash('#0d0b2e', '#27185c', '#4a1f6e') + glow(60, 170, 140, '#c05ad0', 0.35) + specks(70, HEIGHT),
    thread: LIGHT,
  },
  night: {
    back:
      wash('#101a4a', '#28418c', '#6a7fc4') +
      specks(48, 200) +
      hill(218, -22, '#2b4a78') +
      hill(240, 16, '#1d3a55'),
    thread: LIGHT,
  },
  city: {
    back:
      wash('#262a66', '#8a4f94', '#f59a78') +
      specks(20, 110) +
      skyline(205, 14, '#754a86') +
      skyline(240, 3, '#38295a', '#ffd77a') +
      shape('M0 256H200V280H0z', '#231a3d'),
    thread: LIGHT,
  },
  sea: {
    ...ocean(wash('#6cc3ee', '#fdf3d0', '#fdf3d0'), '#5cc6d6', '#35abc9', '#1583b5'),
    thread: DARK,
  },
  sunsetSea: {
    ...ocean(wash('#8a4a9e', '#f9877a', '#ffe29a', '#ffe29a'), '#e58f93', '#a9679e', '#5d4691'),
    thread: DARK,
  },
  nightSea: {
    ...ocean(wash('#0c1440', '#34509c', '#7f9bd4') + specks(40, 160), '#2c5596', '#21437f', '#132c5e'),
    thread: LIGHT,
  },
  storm: {
    ...ocean(wash('#272f45', '#64798a', '#b5c4b8') + downpour(), '#3f7480', '#2d5f70', '#1a4258'),
    thread: LIGHT,
  },
  underwater: {
    back:
      wash('#5fd8d8', '#1f8fb8', '#14508c') +
      shape('M30 0H55L20 250H-30zM85 0h22l14 250H66zM140 0h16l64 250H172z', '#fff', 0.09) +
      specks(16, 230, '#d8fbff', 2) +
      lines('M10 255q-9-18 0-34t0-36M21 255q8-14 0-26t2-22M190 255q9-20 0-38t0-34', '#2aa889', 0.8, 4) +
      hill(248, 12, '#e2c88e'),
    thread: LIGHT,
  },
  deep: {
    back:
      wash('#12577d', '#0c2f5c', '#090f30') +
      glow(100, 130, 115, '#5fe6e0', 0.3) +
      specks(30, HEIGHT, '#8ff5e8') +
      hill(258, -18, '#1b2d58'),
    thread: LIGHT,
  },
  meadow: {
    back:
      wash('#74c4f0', '#e4f6f2', '#fffbd8') +
      hill(184, -28, '#b5de94') +
      hill(205, 26, '#8ccb6c') +
      hill(250, -16, '#6db658'),
    thread: DARK,
  },
  autumn: {
    back:
      wash('#ee8a6c', '#ffd9a0', '#fff3d0') +
      hill(184, 28, '#d9a07c') +
      hill(208, -24, '#b97456') +
      hill(250, 16, '#8f5247'),
    thread: DARK,
  },
  desert: {
    back:
      wash('#2fa3b5', '#bfe6d4', '#ffe9b0', '#ffe9b0') +
      hill(182, 24, '#f7d492') +
      hill(206, -28, '#edb66f') +
      hill(252, 20, '#d99555'),
    thread: DARK,
  },
  snow: {
    back:
      wash('#1c2c66', '#4a74b4', '#b8d4ee', '#b8d4ee') +
      lines('M-10 90C50 10 110 120 210 30', '#6ff0c0', 0.16, 44) +
      lines('M-10 96C50 16 110 126 210 36', '#8dffd4', 0.22, 16) +
      shape('M0 185l34-38 30 32 36-22 32 26 38-44 30 36v60H0z', '#86a5d6') +
      hill(200, 18, '#cfe0f5') +
      hill(246, -18, '#e9f2fd'),
    front: specks(30, HEIGHT, '#fff', 1.4),
    thread: LIGHT,
  },
  forest: {
    back:
      wash('#17494a', '#4c9478', '#c5e3a0') +
      trunks(6, 37, 7, 6, '#3a7a66') +
      trunks(2, 184, 16, 0, '#1f4d48') +
      hill(222, 12, '#3f7d4f') +
      hill(256, -14, '#2b6042') +
      specks(14, 220, '#fff6a0', 1.4),
    thread: LIGHT,
  },
  chasm: {
    back:
      wash('#f7b5a0', '#fdeccb', '#b98cb8', '#35255c') +
      shape('M0 176H46l-6 26 7 22-13 24 3 32H0zM200 176H156l7 30-8 20 13 26-4 28h36z', '#6e4660') +
      shape('M0 172H48l-3 10H0zM200 172H153l4 10h43z', '#7fb86a'),
    thread: DARK,
  },
  rain: {
    back:
      wash('#55658a', '#98a9c0', '#cdd5dc') +
      skyline(185, 9, '#8c9ab5') +
      shape('M0 215H200V280H0z', '#5d6b8a') +
      shape('M14 258a50 8 0 1 0 0-.1zM128 232a30 4 0 1 0 0-.1z', '#a9bbd6', 0.5),
    front: downpour(),
    thread: DARK,
  },
  chessboard: {
    back:
      wash('#2c6f86', '#9fd0c4', '#ffe1b8', '#ffe1b8') +
      shape('M0 170H200V280H0z', '#f8ecd8') +
      chequers('#b9798a'),
    thread: DARK,
  },
  parlour: { back: room('#fbe3c4', '#f6d5b2', '#fff8ec', '#c48a5e', '#8a5636'), thread: DARK },
  nursery: { back: room('#bfe3d8', '#b0dacf', '#f4fbf6', '#dbb48a', '#a87c54'), thread: DARK },
  attic: {
    back: room('#35295c', '#3c2f68', '#54437e', '#4d3550', '#271a30') + glow(100, 150, 130, '#ffcf80', 0.35),
    thread: LIGHT,
  },
  stage: {
    back:
      wash('#1e1238', '#45205a') +
      boards(215, '#8a5238', '#4d2a1e') +
      shape('M82 0h36l62 244a80 18 0 0 1-160 0z', '#fff2c0', 0.3),
    front:
      curtain +
      `<g transform="matrix(-1 0 0 1 200 0)">${curtain}</g>` +
      shape(`M0 0V10${'q20 16 40 0'.repeat(5)}V0z`, '#d02c48'),
    thread: LIGHT,
  },
  cave: {
    back:
      wash('#2a1a38', '#5a2f4a', '#3a2238') +
      glow(100, 175, 130, '#ffab4a', 0.6) +
      hill(232, 10, '#4a2a3c') +
      shape(
        'M0 0H200V150l-12-70-9 18-10-66-14 26-12-38-20 16-14-22-18 18-14-14-16 40-12-28-14 62-9-24L0 160z',
        '#1b1026',
      ) +
      shape('M0 280V205l14 50 9-16 12 41zM200 280V200l-15 56-9-14-11 38z', '#1b1026'),
    thread: LIGHT,
  },
} satisfies Record<string, Backdrop>;

export type BackdropName = keyof typeof backdrops;
