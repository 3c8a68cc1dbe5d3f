// Ties each call of `t` to the catalogue in the nearest `lang` folder. The build fails if any language lacks its key, or
// uses an argument that it does not give. Keys are replaced by short ones, to keep the site small.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { Junk, Message, parse, serialize, Resource, Visitor, type VariableReference } from '@fluent/syntax';
import type { Plugin } from 'vite';
import { Accents, PSEUDO_LANGUAGE } from './pseudo.ts';

const SOURCE = join(import.meta.dirname, '..');
const LOADER = '\0catalogue:';
const RUNTIME = join(import.meta.dirname, 'catalogues.svelte.ts');

/** As much of a node of the syntax tree as is read here. */
interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  value?: unknown;
  key?: Node;
  callee?: Node;
  arguments?: Node[];
  properties?: Node[];
}

class Variables extends Visitor {
  names = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.names.add(id.name);
  }
}

function messagesIn(file: string): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const entry of parse(readFileSync(file, 'utf8'), {}).body) {
    if (entry instanceof Junk) throw new Error(`${file} cannot be read at: ${entry.content}`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) throw new Error(`${file} has ${entry.id.name} twice.`);
    messages.set(entry.id.name, entry);
  }
  return messages;
}

/** One `lang` folder, in every language. */
class Catalogue {
  readonly files: Map<string, Map<string, Message>>;
  readonly unused: Set<string>;
  readonly #shortKeys: Map<string, string>;

  constructor(folder: string, number: number) {
    const languages = readdirSync(join(SOURCE, 'lang'));
    this.files = new Map(languages.map((name) => [join(folder, name), messagesIn(join(folder, name))]));
    const keys = [...messagesIn(join(folder, 'en.ftl')).keys()];
    this.#shortKeys = new Map(keys.map((key, at) => [key, `m${number.toString(36)}-${at.toString(36)}`]));
    this.unused = new Set(keys);
  }

  shortKey(key: string): string {
    const short = this.#shortKeys.get(key);
    if (!short) throw new Error(`The English catalogue has no message ${key}.`);
    return short;
  }

  check(key: string, given: string[]): void {
    this.unused.delete(key);
    for (const [file, messages] of this.files) {
      const message = messages.get(key);
      if (!message) throw new Error(`${file} has no message ${key}.`);
      const variables = new Variables();
      variables.visit(message);
      const missing = [...variables.names].find((name) => !given.includes(name));
      if (missing) throw new Error(`${key} in ${file} needs the argument ${missing}.`);
    }
  }

  /** A file's source with short keys and no comments. */
  shortened(file: string): string {
    const isPseudo = basename(file, '.ftl') === PSEUDO_LANGUAGE;
    const source = isPseudo ? join(dirname(file), 'en.ftl') : file;
    const messages = [...messagesIn(source)].map(([key, message]) => {
      if (isPseudo) new Accents().visit(message);
      message.id.name = this.shortKey(key);
      message.comment = null;
      return message;
    });
    return serialize(new Resource(messages), {});
  }
}

function callsOfT(node: unknown, calls: Node[] = []): Node[] {
  if (typeof node !== 'object' || !node) return calls;
  const { type, callee } = node as Node;
  if (type === 'CallExpression' && callee?.name === 't') calls.push(node as Node);
  for (const child of Object.values(node)) callsOfT(child, calls);
  return calls;
}

function nearestFolder(file: string): string {
  const folder = join(dirname(file), 'lang');
  return existsSync(folder) ? folder : nearestFolder(dirname(file));
}

function allFolders(within: string): string[] {
  const folders = readdirSync(within, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) =>
    name === 'lang' ? join(within, name) : allFolders(join(within, name)),
  );
}

export function catalogues(): Plugin {
  const folders = allFolders(SOURCE).toSorted();
  let languages: string[] = [];
  const opened = new Map<string, Catalogue>();
  const open = (folder: string): Catalogue => {
    const catalogue = opened.get(folder) ?? new Catalogue(folder, folders.indexOf(folder));
    opened.set(folder, catalogue);
    return catalogue;
  };

  return {
    name: 'catalogues',
    enforce: 'post',

    config(_, { mode }) {
      languages = readdirSync(join(SOURCE, 'lang')).map((name) => basename(name, '.ftl'));
      if (mode === 'testing') languages.push(PSEUDO_LANGUAGE);
      return { define: { 'import.meta.env.LANGUAGES': JSON.stringify(languages) } };
    },

    resolveId: (id) => (id.startsWith(LOADER) || id.endsWith(`${PSEUDO_LANGUAGE}.ftl`) ? id : undefined),

    load(id) {
      if (id.endsWith('.ftl')) {
        return {
          code: `export default ${JSON.stringify(open(dirname(id)).shortened(id))};`,
          moduleType: 'js',
        };
      }
      if (!id.startsWith(LOADER)) return;
      const files = languages.map((language) => join(id.slice(LOADER.length), `${language}.ftl`));
      const loaders = files.map(
        (file) => `'${basename(file, '.ftl')}': () => import(${JSON.stringify(file)})`,
      );
      return `import { addCatalogue } from ${JSON.stringify(RUNTIME)}; addCatalogue({ ${loaders.join(', ')} });`;
    },

    transform(code, id) {
      if (relative(SOURCE, id).startsWith('..') || !/\.(svelte|ts)$/.test(id) || !/\bt\(/.test(code)) return;
      const folder = nearestFolder(id);
      const catalogue = open(folder);
      // From the end, so that each replacement leaves the earlier positions as they were.
      for (const call of callsOfT(this.parse(code)).toSorted((one, other) => other.start - one.start)) {
        const [key, args] = call.arguments ?? [];
        if (typeof key?.value !== 'string') this.error('The first argument of t must be written out.');
        catalogue.check(key.value, args?.properties?.map((each) => each.key?.name ?? '') ?? []);
        code = `${code.slice(0, key.start)}'${catalogue.shortKey(key.value)}'${code.slice(key.end)}`;
      }
      // The runtime's own words are the root's, which the rest of the site loads.
      return {
        code: id === RUNTIME ? code : `${code}\nimport ${JSON.stringify(LOADER + folder)};`,
        map: null,
      };
    },

    buildEnd(error) {
      for (const [folder, { unused }] of error || this.meta.watchMode ? [] : opened) {
        if (unused.size) this.error(`Nothing uses these messages of ${folder}: ${[...unused].join(', ')}`);
      }
    },

    hotUpdate({ file, server }) {
      if (file.endsWith('.ftl')) void server.restart();
    },
  };
}
