// Draws a result on a canvas, in the site's own colours and faces.

export interface Placed {
  name: string;
  /** In words, such as "2nd". */
  place: string;
  /** The address of their face. */
  portrait?: string;
}

export interface Poster {
  game: string;
  headline: string;
  winners: Placed[];
  others: Placed[];
}

interface Row {
  people: Placed[];
  /** The width of each face. */
  size: number;
  hasWon: boolean;
}

const WIDTH = 1080;
const MARGIN = 60;
const HEADER = 270;
const FOOTER = 140;
/** The height under a face, for its place and name. */
const CAPTION = 100;
const MOST_IN_ROW = 6;

const theme = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const font = (size: number, face: 'display' | 'text'): string => `700 ${size}px ${theme(face)}`;

/** Rows of about equal length. A face shrinks from `largest` to fit the longest. */
function inRows(people: Placed[], largest: number, hasWon: boolean): Row[] {
  const count = Math.ceil(people.length / MOST_IN_ROW);
  const longest = Math.ceil(people.length / count);
  const size = Math.min(largest, (0.78 * (WIDTH - 2 * MARGIN)) / longest);
  return Array.from({ length: count }, (_, row) => ({
    people: people.slice(row * longest, (row + 1) * longest),
    size,
    hasWon,
  }));
}

async function loadImage(address: string): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return [address, image];
}

interface Lettering {
  size: number;
  face: 'display' | 'text';
  colour: string;
  width?: number;
}

/** Writes one centred line. A long one is set smaller, and then narrower. */
function write(
  pen: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  lettering: Lettering,
): void {
  const { size, face, colour, width = WIDTH - 2 * MARGIN } = lettering;
  pen.font = font(size, face);
  const scale = Math.min(1, Math.max(0.6, width / pen.measureText(text).width));
  pen.font = font(size * scale, face);
  pen.fillStyle = theme(colour);
  pen.textAlign = 'center';
  pen.fillText(text, x, y, width);
}

function drawBackdrop(pen: CanvasRenderingContext2D, height: number): void {
  const glow = pen.createRadialGradient(WIDTH / 2, 420, 0, WIDTH / 2, 420, 720);
  glow.addColorStop(0, '#6b1530');
  glow.addColorStop(1, theme('night'));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = theme('brass-deep');
  pen.lineWidth = 3;
  pen.strokeRect(24, 24, WIDTH - 48, height - 48);
}

function drawRow(
  pen: CanvasRenderingContext2D,
  row: Row,
  top: number,
  images: Map<string, HTMLImageElement>,
): void {
  const { people, size, hasWon } = row;
  const step = Math.min((WIDTH - 2 * MARGIN) / people.length, 2 * size);
  for (const [at, { name, place, portrait }] of people.entries()) {
    const x = WIDTH / 2 + (at - (people.length - 1) / 2) * step;
    const disc = new Path2D();
    disc.arc(x, top + size / 2, size / 2, 0, 2 * Math.PI);
    pen.save();
    pen.fillStyle = theme(hasWon ? 'brass' : 'muted');
    pen.shadowColor = hasWon ? theme('brass') : '#000';
    pen.shadowBlur = size / 6;
    pen.fill(disc);
    pen.restore();

    const image = images.get(portrait ?? '');
    pen.save();
    pen.clip(disc);
    if (image) pen.drawImage(image, x - size / 2, top, size, size);
    pen.restore();

    const width = step - 12;
    write(pen, name, x, top + size + 40, { size: 36, face: 'text', colour: 'ink', width });
    write(pen, place, x, top + size + 76, {
      size: 30,
      face: 'text',
      colour: hasWon ? 'brass' : 'muted',
      width,
    });
  }
}

/** Sizes the canvas, draws on it, and gives the picture as a PNG. It is square, unless its rows need more height. */
export async function drawPoster(canvas: HTMLCanvasElement, poster: Poster): Promise<Blob | null> {
  const { game, headline, winners, others } = poster;
  const everyone = [...winners, ...others];
  const logo = '/garnet.svg';
  const addresses = [logo, ...everyone.flatMap(({ portrait }) => portrait ?? [])];
  const words = ['Garnet', game, headline, ...everyone.map(({ name, place }) => name + place)].join('');
  // A canvas does not wait for a font, as the page does.
  const [loaded] = await Promise.all([
    Promise.all(addresses.map(loadImage)),
    document.fonts.load(font(16, 'display'), words),
    document.fonts.load(font(16, 'text'), words),
  ]);
  const images = new Map(loaded);

  const rows = [...inRows(winners, 280, true), ...inRows(others, winners.length > 3 ? 120 : 160, false)];
  const needed = rows.reduce((height, { size }) => height + size + CAPTION, HEADER + FOOTER);
  canvas.width = WIDTH;
  canvas.height = Math.max(WIDTH, needed);
  const pen = canvas.getContext('2d');
  if (!pen) return null;

  drawBackdrop(pen, canvas.height);
  write(pen, game, WIDTH / 2, 120, { size: 48, face: 'display', colour: 'ink' });
  write(pen, headline, WIDTH / 2, 215, { size: 84, face: 'display', colour: 'brass' });
  let top = HEADER + (canvas.height - needed) / 2;
  for (const row of rows) {
    drawRow(pen, row, top, images);
    top += row.size + CAPTION;
  }
  const gem = images.get(logo);
  if (gem) pen.drawImage(gem, WIDTH / 2 - 122, canvas.height - 110, 52, 52);
  write(pen, 'Garnet', WIDTH / 2 + 32, canvas.height - 70, { size: 42, face: 'display', colour: 'ink' });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
