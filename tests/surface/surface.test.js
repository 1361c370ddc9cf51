// The public surface, a fact to a line. A line that goes missing is a break for someone's program.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite } from '../runner/support.js';
import { createWorld, ROOT } from '../support/world.js';

function assertRecorded(name, facts) {
  const path = join(ROOT, 'tests', 'surface', 'golden', `${name}.txt`);
  const recorded = new Set(existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : []);
  const present = new Set(facts);
  const missingFrom = (set, others) => [...others].filter((fact) => !set.has(fact));
  assert.deepEqual(missingFrom(present, recorded), [], 'This was released, and must stay.');
  if (process.env.UPDATE_SURFACE) writeFileSync(path, `${[...present].sort().join('\n')}\n`);
  else assert.deepEqual(missingFrom(recorded, present), [], 'This is new. Record it with UPDATE_SURFACE=1.');
}

/** The path of every key, with the items of a list taken together. */
function keysOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [];
  const isData = (key) => key === 'arguments';
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...(isData(key) ? [] : keysOf(inner, `${path}.${key}`)),
  ]);
}

/** What a JSON Schema demands, less its prose. */
function termsOf(schema, path) {
  if (Array.isArray(schema)) return schema.flatMap((item) => termsOf(item, path));
  if (typeof schema !== 'object' || schema === null) return [`${path} ${schema}`];
  const isProse = ([key, value]) =>
    key === '$schema' || (/^(description|title)$/.test(key) && typeof value === 'string');
  const terms = Object.entries(schema).filter((entry) => !isProse(entry));
  return terms.length === 0 ? [path] : terms.flatMap(([key, inner]) => termsOf(inner, `${path}.${key}`));
}

test("the package's entries and what they export", async () => {
  const { exports, bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const facts = [...Object.keys(bin), ...Object.keys(exports)];
  for (const entry of Object.keys(exports).filter((entry) => exports[entry].types && entry !== './wasm')) {
    const module = await import(join('devin-ledger', entry));
    facts.push(...Object.keys(module).map((name) => `${entry} ${name}`));
  }
  assertRecorded('entries', facts);
});

test('the declared types', () => {
  const read = (file) =>
    readFileSync(join(ROOT, 'pkg', 'types', file), 'utf8').replace(/\/\*[\s\S]*?\*\/|^import .*/gm, '');
  const files = readdirSync(join(ROOT, 'pkg', 'types'), { recursive: true }).filter((path) => path.endsWith('.d.ts'));
  const declarations = files.flatMap((file) =>
    read(file)
      .split(/^(?=\w)/m)
      .map((code) => code.replace(/^(export |declare )+/, ''))
      .map((code) => ({ code, name: code.match(/^(?:type|interface|class|function|const) (\w+)/)?.[1] })),
  );
  // What the entries name, and all that it mentions. Other declarations merely share a file with those.
  const entries = ['index.d.ts', 'node/index.d.ts', 'codeburn.d.ts', 'runner/index.d.ts'];
  const generated = read('generated/types.d.ts').match(/\w+(?=\.js)/g);
  const names = new Set([...generated, ...entries.flatMap((file) => read(file).match(/\w+/g))]);
  const facts = [];
  for (const name of names) {
    for (const { code } of declarations.filter((declaration) => declaration.name === name)) {
      for (const word of code.match(/\b[A-Z]\w+/g) ?? []) names.add(word);
      // A union of names may grow, so each is a fact of its own.
      const lines = code.split(/\n| \| (?=")|(?<==) (?=")/).map((line) => line.trim().replace(/;$/, ''));
      facts.push(...lines.filter((line) => /^[^#]*\w/.test(line)).map((line) => `${name}: ${line}`));
    }
  }
  assertRecorded('types', facts);
});

test('the commands and their flags', (t) => {
  const world = createWorld(t);
  const factsOf = (...command) => {
    const help = world.run(...command, '--help').stdout.replace(/\nExamples?:[\s\S]*/, '');
    const terms = help.match(/^ {2}\S+( \S+)*/gm)?.map((term) => term.trim()) ?? [];
    const flags = terms.filter((term) => term.startsWith('-')).flatMap((term) => term.match(/(?<!\S)-[\w-]+/g));
    const commands = terms.flatMap((term) => term.match(/^(?!help)[a-z][a-z-]+(?= |$)/)?.[0] ?? []);
    const below =
      command.length === 0 || ['config', 'quota', 'budget', 'hook'].includes(command.join()) ? commands : [];
    return [
      ...flags.map((flag) => [...command, flag].join(' ')),
      ...below.flatMap((name) => factsOf(...command, name)),
    ];
  };
  assertRecorded('flags', factsOf());
});

test("the keys of each command's JSON", (t) => {
  const world = createWorld(t);
  const bill = world.write('bill.json', { consumption_by_date: [{ date: '2026-12-20T08:00:00Z', acus: 5 }] });
  const day = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const commands = [
    ...['daily', 'sessions', 'tools', 'calls', 'doctor', 'status'].map((name) => [name]),
    ['session', 'latest'],
    ['budget', '--usd', '1000', '--since', day(40), '--until', day(-40)],
    ['compare', '--since', day(14), '--until', day(0)],
    ['export', '--as', 'Someone', '-o', 'export.json'],
  ];
  const answers = commands.map((args) => [args[0], world.json(...args, '--demo')]);
  answers.push(['reconcile', world.json('reconcile', bill)], ['config', JSON.parse(world.run('config', 'get').stdout)]);
  assertRecorded(
    'json',
    answers.flatMap(([name, answer]) => keysOf(answer, name)),
  );
});

test("the MCP tools' schemas, and the keys of a run's result", async (t) => {
  const server = await createSite(t).serve();
  const { tools } = await server.client.listTools();
  const schemas = tools.flatMap(({ name, inputSchema, outputSchema = {}, annotations = {} }) =>
    termsOf({ input: inputSchema, output: outputSchema, annotations }, name),
  );
  assertRecorded('mcp', [...schemas, ...keysOf(await server.ask({ prompt: 'Go' }), 'result')]);
});
