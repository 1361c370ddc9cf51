// The code samples of the README and the docs, run against the packed package.
// A block is exempt if the line before it is `<!-- not run: why -->`.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { ROOT } from '../support/world.js';
import { createProject, NODE_TYPES, OPTIONS, TOOLS } from './project.js';

const BLOCK = /^(<!-- not run: [^\n]*-->\n+)?```(\w*)\n(.*?)^```$/gms;
/** Up to a comment, a pipe or a redirection. */
const COMMAND = /^(?:\$ )?(?:npx )?(devin-ledger\b.*?)(?: +[#|<>&].*)?$/gm;
const KEEPS_RUNNING = /^devin-ledger (web|mcp|run|watch)\b/;
const NOT_UNDERSTOOD = /unknown (command|option)|missing required|too many arguments|is invalid|argument missing/;

const project = createProject();
const { store } = project.world;
cpSync(store.databasePath, join(project.folder, 'sessions.db'));
cpSync(join(store.path, 'transcripts', 'calm-otter.json'), join(project.folder, 'export.json'));

const pages = [...readdirSync(ROOT), ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const samples = pages
  .filter((page) => /^(README|docs\/.*)\.md$/.test(page))
  .flatMap((page) => {
    const text = readFileSync(join(ROOT, page), 'utf8');
    const lineOf = ({ index }) => text.slice(0, index).split('\n').length;
    const blocks = [...text.matchAll(BLOCK)].filter(([, exemption]) => !exemption);
    return blocks.map((block) => ({ name: `${page}:${lineOf(block)}`, language: block[2], code: block[3] }));
  });
const inLanguage = (...languages) => samples.filter(({ language }) => languages.includes(language));
const fileOf = ({ name, language }) => `sample-${name.replace(/\W/g, '-')}.${language}`;

for (const sample of inLanguage('js', 'ts')) {
  test(`${sample.name} runs`, () => {
    project.world.configure({ acuUsdRate: OPTIONS.acuUsdRate });
    const { code } = transformSync(sample.code, { loader: sample.language });
    project.run(process.execPath, [project.write('sample.js', code)]);
  });
}

test('the TypeScript samples are well typed', () => {
  const files = inLanguage('ts').map((sample) => project.write(fileOf(sample), sample.code));
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    types: ['node'],
    typeRoots: [NODE_TYPES],
    skipLibCheck: true,
    noEmit: true,
  };
  project.write('tsconfig.json', { compilerOptions, files });
  assert.equal(project.run(join(TOOLS, 'tsc'), []), '');
});

for (const { name, code } of inLanguage('sh', 'bash', 'console')) {
  const lines = [...code.replaceAll('\\\n', '').matchAll(COMMAND)].map(([, line]) => line);
  for (const line of lines.filter((line) => !KEEPS_RUNNING.test(line))) {
    test(`${name}: ${line}`, () => {
      const { status, stderr } = project.attempt('sh', ['-c', line]);
      assert.doesNotMatch(stderr, NOT_UNDERSTOOD);
      // The others may name files that only their reader has. 3 is a budget's answer.
      assert.ok((line.includes('--demo') ? [0, 3] : [0, 1, 2, 3]).includes(status), stderr);
    });
  }
}
