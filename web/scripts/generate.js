// Writes the site's types and constants, from the schemas that the server hands out.
// With --check it changes nothing, and fails if they are out of date.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

/** @typedef {import('json-schema-to-typescript').JSONSchema} Schema */
/** @typedef {{ usage: string, blanks: import('../src/api/responses.gen').Blank[] }} VerbShape */
/** @typedef {{ common: VerbShape[], games: Record<string, { moves: VerbShape[], facts: VerbShape[] }> }} Verbs */
/** @typedef {{ values: Record<string, unknown>, tables: Record<string, unknown> }} Constants */
/** @typedef {{ api: Constants, builder: Constants, games: Record<string, Constants> }} AllConstants */

const BANNER = '// Generated from the Rust types by `cargo xtask generate`.\n\n';
const SCHEMA = '../crates/server/schema.json';
const FROZEN = '../frozen';
/** A longer list of words that is none of the view's enums is a piece such as a card, which views give as any string. */
const MOST_WORDS_LISTED = 4;

const { values: flags } = parseArgs({
  options: { check: { type: 'boolean' } },
});
/** @type {{ requests: Schema, responses: Schema, games: Record<string, Schema>, verbs: Verbs, constants: AllConstants }} */
const { requests, responses, games, verbs, constants } = JSON.parse(await readFile(SCHEMA, 'utf8'));
const releases = await Promise.all((await readdir(FROZEN)).map(schemasOfRelease));

await write('src/api/requests.gen.ts', await typesOf(requests));
await write('src/api/responses.gen.ts', await typesOf(responses));
await write('src/api/moves.gen.ts', verbTypes('CommonMoves', verbs.common, {}));
for (const [id, schema] of Object.entries(games)) {
  for (const release of releases) makeNewFieldsOptional(schema, release[id]);
  await write(`src/games/${id}/types.gen.ts`, await boardTypes(id, schema));
}
await write('src/api/constants.gen.ts', declarations(constants.api));
await write('src/builder/constants.gen.ts', declarations(constants.builder));
for (const [id, ofGame] of Object.entries(constants.games)) {
  await write(`src/games/${id}/constants.gen.ts`, declarations(ofGame));
}

/**
 * Exports each constant. A table takes any string as its key, since that is how views give a piece.
 * @param {Constants} constants
 */
function declarations({ values, tables }) {
  const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${literal(value)};`);
  for (const [name, table] of Object.entries(tables)) {
    const entries = name.toLowerCase();
    lines.push(
      `const ${entries} = ${literal(table)};`,
      `export const ${name}: Record<string, (typeof ${entries})[keyof typeof ${entries}]> = ${entries};`,
    );
  }
  return lines.join('\n');
}

/** @param {unknown} value */
function literal(value) {
  return JSON.stringify(value) + (typeof value === 'object' ? ' as const' : '');
}

/**
 * @param {string} name
 * @returns {Promise<Partial<Record<string, Schema>>>} Each board's schema, as that release had it.
 */
async function schemasOfRelease(name) {
  const stored = await readFile(`${FROZEN}/${name}/interface.json.gz`);
  return JSON.parse(gunzipSync(stored).toString()).schema.games;
}

/**
 * A replay that a release stored lacks the fields that were added since, so a board must allow for their absence.
 * @param {Schema} schema
 * @param {Schema | undefined} released
 */
function makeNewFieldsOptional(schema, released) {
  for (const [name, definition] of Object.entries(schema.definitions ?? {})) {
    const oldFields = released?.definitions?.[name]?.properties;
    if (oldFields && Array.isArray(definition.required)) {
      definition.required = definition.required.filter((field) => field in oldFields);
    }
  }
}

/**
 * @param {string} id
 * @param {Schema} schema
 */
async function boardTypes(id, schema) {
  const { moves, facts } = verbs.games[id];
  const properties = { ...schema.properties, moves: { tsType: 'Moves' }, facts: { tsType: 'Facts' } };
  const types = await typesOf({ ...schema, properties, required: Object.keys(properties) });
  return types + verbTypes('Moves', moves, schema) + verbTypes('Facts', facts, schema);
}

/**
 * A type with a key for each verb's usage, which holds the types of its slots.
 * @param {string} name
 * @param {VerbShape[]} verbs
 * @param {Schema} schema Its enums are used for the slots that hold them.
 */
function verbTypes(name, verbs, schema) {
  if (!verbs.length) return `export type ${name} = Record<never, never>;\n`;
  const lines = verbs.map(({ usage, blanks }) => {
    const slots = blanks.map(({ holds, is_several }) => {
      const type = valueType(holds, schema);
      return is_several ? `(${type})[]` : type;
    });
    return `'${usage}': [${slots.join(', ')}];`;
  });
  return `export interface ${name} {\n${lines.join('\n')}\n}\n`;
}

/**
 * @param {VerbShape['blanks'][number]['holds']} holds
 * @param {Schema} schema
 */
function valueType(holds, schema) {
  if (holds.type === 'number') return 'number';
  // A move names a seat, where a view numbers it.
  if (holds.type === 'seat' || holds.type === 'text') return 'string';
  const words = holds.values.toSorted().join();
  for (const [name, definition] of Object.entries(schema.definitions ?? {})) {
    if (wordsOf(definition).toSorted().join() === words) return name;
  }
  if (holds.values.length > MOST_WORDS_LISTED) return 'string';
  return holds.values.map((word) => `'${word}'`).join(' | ');
}

/**
 * The values of an enum. One whose variants have descriptions comes as several alternatives.
 * @param {Schema} schema
 * @returns {unknown[]}
 */
function wordsOf(schema) {
  if ('const' in schema) return [schema.const];
  return schema.enum ?? schema.oneOf?.flatMap(wordsOf) ?? [];
}

/** @param {Schema} schema */
async function typesOf(schema) {
  const types = await compile(JSON.parse(JSON.stringify(schema, withoutDescriptions)), 'Types', {
    additionalProperties: false,
    bannerComment: '',
    format: false,
  });
  return types.replace(/\s*\/\*\*.*?\*\//gs, '');
}

/**
 * Drops descriptions, which the Rust types hold. Beside a reference they would also make a copy of its type.
 * @param {string} key
 * @param {unknown} value
 */
function withoutDescriptions(key, value) {
  return key === 'description' && typeof value === 'string' ? undefined : value;
}

/**
 * @param {string} path
 * @param {string} types
 */
async function write(path, types) {
  const source = await format(BANNER + types, {
    ...(await resolveConfig(path)),
    filepath: path,
    objectWrap: 'collapse',
  });
  if (!flags.check) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, source);
  } else if (source !== (await readFile(path, 'utf8').catch(() => ''))) {
    console.error(`${path} is out of date. Run \`cargo xtask generate\`.`);
    process.exitCode = 1;
  }
}
