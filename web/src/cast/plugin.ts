// Draws the portraits that the files of crates/characters describe, from the parts of Open Peeps.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import { parse } from 'smol-toml';
import type { Plugin } from 'vite';
import type { Feeling } from '../api/responses.gen.ts';

const MODULE = 'virtual:portraits';
/** A module of its own, so that only the picker carries the list. */
const CHOICES = 'virtual:portrait-choices';
const CHARACTERS = join(import.meta.dirname, '../../../crates/characters/src');
const MOODS: Feeling[] = ['hostile', 'wary', 'neutral', 'warm', 'devoted'];
/** A little closer than the set's own square, and with the head in the middle, to suit a small disc. */
const FRAME = '45 30 674 674';

/** Parts have DiceBear's names, and colours are written as in CSS. */
interface Portrait {
  head: string;
  skin: string;
  clothes: string;
  /** Only some heads take a colour. The others have black hair. */
  hair?: string;
  beard?: string;
  glasses?: string;
}

interface Character {
  id: string;
  portrait: Portrait;
  /** The face for each. */
  moods: Record<Feeling, string>;
}

const readToml = <Shape>(path: string): Shape => parse(readFileSync(join(CHARACTERS, path), 'utf8')) as Shape;

function draw(
  file: string,
  { head, skin, clothes, hair = '#000000', beard, glasses }: Portrait,
  face: string,
): string {
  const options = {
    head: [head],
    face: [face],
    facialHair: beard ? [beard] : [],
    accessories: glasses ? [glasses] : [],
    facialHairProbability: 100,
    accessoriesProbability: 100,
    maskProbability: 0,
    // Some browsers draw an SVG on a canvas only if it states a size.
    size: 320,
    skinColor: [skin.slice(1)],
    clothingColor: [clothes.slice(1)],
    headContrastColor: [hair.slice(1)],
  };
  // DiceBear would leave out a part that it does not know, and say nothing.
  for (const kind of ['head', 'face', 'facialHair', 'accessories'] as const) {
    const known = (openPeeps.schema.properties?.[kind] as { items: { enum: string[] } }).items.enum;
    for (const part of options[kind]) {
      if (!known.includes(part))
        throw new Error(`${file} needs the ${kind} "${part}", which Open Peeps lacks.`);
    }
  }
  const svg = createAvatar(openPeeps, options as openPeeps.Options).toString();
  return svg.replace(/viewBox="[^"]*"/, `viewBox="${FRAME}"`);
}

/** Provides `virtual:portraits`. Each portrait is its own file, so a player fetches only those that are shown. */
export function portraits(): Plugin {
  const files = new Map<string, string>();
  const add = (name: string, portrait: Portrait, face: string): unknown =>
    files.set(`${name}.svg`, draw(name, portrait, face));

  const forPeople = readToml<Record<string, Portrait>>('portraits.toml');
  for (const [id, portrait] of Object.entries(forPeople)) add(id, portrait, 'smile');
  for (const entry of readdirSync(CHARACTERS, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const { id, portrait, moods } = readToml<Character>(`${entry.name}/character.toml`);
    for (const mood of MOODS) add(`${id}-${mood}`, portrait, moods[mood]);
  }

  // Assets are cached for good. One hash in the folder's name spares the script a list of a hundred addresses.
  const hash = createHash('sha256').update(JSON.stringify([...files].toSorted()));
  const folder = `assets/portraits-${hash.digest('hex').slice(0, 8)}/`;
  const modules = new Map<string, unknown>([
    [`\0${MODULE}`, `/${folder}`],
    [`\0${CHOICES}`, Object.keys(forPeople)],
  ]);

  return {
    name: 'portraits',
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : null),
    load: (id) => (modules.has(id) ? `export default ${JSON.stringify(modules.get(id))};` : null),
    generateBundle() {
      for (const [name, source] of files) this.emitFile({ type: 'asset', fileName: folder + name, source });
    },
    configureServer(server) {
      server.middlewares.use(`/${folder}`, (request, response, next) => {
        const svg = files.get(request.url?.slice(1) ?? '');
        if (svg === undefined) return next();
        response.setHeader('Content-Type', 'image/svg+xml');
        response.end(svg);
      });
    },
  };
}
