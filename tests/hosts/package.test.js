// The package as it is shipped: its manifest, its types, and each way to install it.

import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/world.js';
import { createProject, NODE_TYPES, TOOLS } from './project.js';

const project = createProject();
const { home } = project.world;
const tarball = join(project.folder, project.run('npm', ['pack', '--silent', ROOT]));
const report = project.answer('sessions');

test('publint has nothing to say', () => {
  assert.match(project.run(join(TOOLS, 'publint'), ['run', tarball, '--strict']), /All good/);
});

test('arethetypeswrong finds the types of every entry', () => {
  const flags = ['--profile', 'esm-only', '--no-definitely-typed', '--format', 'ascii'];
  assert.match(project.run(join(TOOLS, 'attw'), [tarball, ...flags]), /devin-ledger\/runner/);
});

test('strict TypeScript accepts the types, for Node, CommonJS and bundlers', () => {
  const strictest = { strict: true, exactOptionalPropertyTypes: true, noUncheckedIndexedAccess: true };
  const inNode = { module: 'nodenext', lib: ['es2022'], types: ['node'], typeRoots: [NODE_TYPES] };
  const inBundler = { module: 'preserve', lib: ['es2022', 'dom'], types: [] };
  cpSync(join(project.folder, 'strict.ts'), join(project.folder, 'strict.cts'));
  for (const host of [inNode, inBundler]) {
    const compilerOptions = { ...strictest, ...host, skipLibCheck: false, target: 'es2022', noEmit: true };
    project.write('tsconfig.json', { compilerOptions, files: ['strict.ts', 'strict.cts'] });
    assert.equal(project.run(join(TOOLS, 'tsc'), []), '');
  }
});

/** A repository with what decides a git install: the manifest, the lock, the ignore rules and pkg/. */
function gitUrl() {
  const cwd = join(home, 'repository');
  if (!existsSync(cwd)) {
    const files = readdirSync(ROOT, { withFileTypes: true }).filter((entry) => entry.isFile() && entry.name !== '.git');
    for (const name of [...files.map(({ name }) => name), 'pkg'])
      cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) project.run('git', args, { cwd });
  }
  return `git+${pathToFileURL(cwd)}`;
}

const INSTALLS = [
  ['the tarball, with -g', () => tarball, true],
  ['a git URL', gitUrl, false],
  ['a git URL, with -g', gitUrl, true],
];

for (const [index, [name, source, isGlobal]] of INSTALLS.entries()) {
  test(`it installs from ${name}, with nothing else`, () => {
    const prefix = join(home, `install-${index}`);
    project.world.write(join(prefix, 'package.json'), {});
    project.run('npm', ['install', ...(isGlobal ? ['--global', '--prefix', prefix] : []), source()], { cwd: prefix });
    const [programs, packages] = isGlobal ? ['bin', 'lib/node_modules'] : ['node_modules/.bin', 'node_modules'];
    assert.deepEqual(JSON.parse(project.run(join(prefix, programs, 'devin-ledger'), ['sessions', '--json'])), report);
    assert.deepEqual(
      readdirSync(join(prefix, packages)).filter((name) => !name.startsWith('.')),
      ['devin-ledger'],
    );
    assert.equal(existsSync(join(prefix, packages, 'devin-ledger', 'node_modules')), false);
  });
}
