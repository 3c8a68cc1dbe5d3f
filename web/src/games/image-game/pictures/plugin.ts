import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { backdrops, HEIGHT, WIDTH, type Backdrop } from './backdrops.ts';
import { scenes, type Layer, type Scene } from './scenes.ts';

const MODULE = 'virtual:pictures';
const RESOLVED = `\0${MODULE}`;
const DEV_FOLDER = '@pictures/';
/** The side of the square on which every Noto icon is drawn. */
const ICON_SIZE = 128;

type Icons = Partial<Record<string, { body: string }>>;

function readIcons(): Icons {
  const file = createRequire(import.meta.url).resolve('@iconify-json/noto/icons.json');
  return (JSON.parse(readFileSync(file, 'utf8')) as { icons: Icons }).icons;
}

function drawLayer([, x, y, size, pose = {}]: Layer, body: string, prefix: string): string {
  // Icons name their gradients, and one icon may appear twice in a picture.
  let art = body.replace(/\bid="|url\(#|href="#/g, `$&${prefix}`);
  if (pose.ink) art = art.replace(/\b(fill|stroke)="(?!none")[^"]*"/g, `$1="${pose.ink}"`);
  const scale = +(size / ICON_SIZE).toFixed(4);
  const transform = [
    `translate(${x} ${y})`,
    pose.turn ? `rotate(${pose.turn})` : '',
    `scale(${pose.mirror ? -scale : scale} ${scale})`,
    `translate(${-ICON_SIZE / 2} ${-ICON_SIZE / 2})`,
  ].join('');
  const fill = pose.ink ? ` fill="${pose.ink}"` : '';
  const opacity = pose.opacity === undefined ? '' : ` opacity="${pose.opacity}"`;
  return `<g transform="${transform}"${fill}${opacity}>${art}</g>`;
}

function drawScene(scene: Scene, number: number, icons: Icons): string {
  const backdrop: Backdrop = backdrops[scene.backdrop];
  const layers = scene.layers.map((layer, i) => {
    const [name] = layer;
    const body = icons[name]?.body;
    if (body === undefined) {
      throw new Error(`Picture ${number} uses "${name}", which is not an icon in @iconify-json/noto.`);
    }
    if (/<style|\bstyle=|data:/.test(body)) {
      throw new Error(`Picture ${number} uses "${name}", which the content security policy would block.`);
    }
    return drawLayer(layer, body, `l${i}-`);
  });
  const thread = scene.thread
    ? `<path d="${scene.thread}" fill="none" stroke="${backdrop.thread}" stroke-width="1.4" stroke-linecap="round"/>`
    : '';
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">` +
    '<!-- Composed from Noto Emoji by Google, Apache License 2.0 -->' +
    `${backdrop.back}${thread}${layers.join('')}${backdrop.front ?? ''}</svg>`
  );
}

function drawDeck(): Map<string, string> {
  const icons = readIcons();
  return new Map(scenes.map((scene, i) => [`picture-${i + 1}.svg`, drawScene(scene, i + 1, icons)]));
}

/** Provides `virtual:pictures`. Each picture is its own file, so a player fetches only those in play. */
export function pictures(): Plugin {
  let deck = new Map<string, string>();
  return {
    name: 'pictures',
    buildStart() {
      deck = drawDeck();
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const { base, command } = this.environment.config;
      const urls = [...deck].map(([name, source]) =>
        command === 'serve'
          ? JSON.stringify(base + DEV_FOLDER + name)
          : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`,
      );
      return `export default [${urls.join(', ')}];`;
    },
    configureServer(server) {
      server.middlewares.use(server.config.base + DEV_FOLDER, (request, response, next) => {
        const svg = deck.get(request.url?.slice(1).split('?')[0] ?? '');
        if (svg === undefined) return next();
        response.setHeader('Content-Type', 'image/svg+xml');
        response.end(svg);
      });
    },
  };
}
