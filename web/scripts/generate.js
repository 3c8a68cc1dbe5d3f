// Turns the output of `garnet schema`, on standard input, into the site's types.
// With --check it changes nothing, and fails if they are out of date.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

/** @typedef {import('json-schema-to-typescript').JSONSchema} Schema */
/** @type {{ requests: Schema, responses: Schema, games: Record<string, Schema> }} */
const { requests, responses, games } = JSON.parse(await text(process.stdin));
const files = new Map([
  ['src/api/requests.gen.ts', requests],
  ['src/api/responses.gen.ts', responses],
]);
for (const [id, schema] of Object.entries(games)) files.set(`src/games/${id}/types.gen.ts`, schema);

/**
 * Drops descriptions, which the Rust types hold. Beside a reference they would also make a copy of its type.
 * @param {string} key
 * @param {unknown} value
 */
const withoutDescriptions = (key, value) =>
  key === 'description' && typeof value === 'string' ? undefined : value;

for (const [path, schema] of files) {
  const types = await compile(JSON.parse(JSON.stringify(schema, withoutDescriptions)), 'Types', {
    additionalProperties: false,
    bannerComment: '// Generated from the Rust types by `cargo xtask generate`.',
    format: false,
  });
  const bare = types.replace(/\s*\/\*\*.*?\*\//gs, '');
  const source = await format(bare, {
    ...(await resolveConfig(path)),
    filepath: path,
    objectWrap: 'collapse',
  });
  if (!process.argv.includes('--check')) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, source);
  } else if (source !== (await readFile(path, 'utf8').catch(() => ''))) {
    console.error(`${path} is out of date. Run \`cargo xtask generate\`.`);
    process.exitCode = 1;
  }
}
