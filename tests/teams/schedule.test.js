// `export --schedule`, with stand-ins for the schedulers' commands. Nothing else is on the PATH.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { calls } from '../support/records.js';
import { CLI, createWorld } from '../support/world.js';

const NAME = 'Adá "A" <&> 100% $HOME\\';
const DAILY = ['export', '--as', NAME, '-o', 'my team.json', '--schedule', 'daily'];

/** `platform` is the system that the command line takes itself to be on. */
function machine(t, platform) {
  const world = createWorld(t);
  world.store.addSession('s', calls(2));
  const [log, refusal] = [world.write('commands.log', ''), join(world.home, 'refuse')];
  for (const name of ['systemctl', 'launchctl', 'schtasks']) {
    const script = `#!/bin/sh\nprintf '%s\\n' "${name} $*" >> '${log}'\nif [ -e '${refusal}' ]; then echo 'No bus' >&2; exit 1; fi\n`;
    chmodSync(world.write(`bin/${name}`, script), 0o755);
  }
  const preload = world.write('platform.cjs', `Object.defineProperty(process, 'platform', { value: '${platform}' });`);
  world.env = { ...world.env, PATH: join(world.home, 'bin'), NODE_OPTIONS: `--require ${preload}` };
  world.commands = () => readFileSync(log, 'utf8').split('\n').filter(Boolean);
  world.units = join(world.home, '.config/systemd/user');
  return world;
}

function succeed(world, ...args) {
  const result = world.run(...args);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

/** Runs a job as a scheduler does, from another folder and with only its own variables, after one more call. */
function assertExports(world, [program, ...args], env) {
  world.store.addCalls('s', calls(1));
  const { status, stderr } = spawnSync(program, args, {
    cwd: '/',
    env: { HOME: world.home, ...env },
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  const { rows } = world.json('people', './my team.json');
  assert.deepEqual(
    rows.map((row) => [row.key, row.calls]),
    [[NAME, 3]],
  );
}

function xmlTexts(xml, tag) {
  const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
  return [...xml.matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, 'g'))].map(([, text]) => decoded(text));
}

test('on Linux it exports at once, and starts a timer whose command does the same', (t) => {
  const world = machine(t, 'linux');
  world.env.XDG_CACHE_HOME = join(world.home, 'other cache');
  succeed(world, ...DAILY, '--project', 'api', '--project', './web', '--no-cache');
  assert.equal(world.json('./my team.json').totals.calls, 2);
  const [service, timer] = readdirSync(world.units);
  assert.deepEqual(world.commands(), ['systemctl --user daemon-reload', `systemctl --user enable --now ${timer}`]);
  assert.match(readFileSync(join(world.units, timer), 'utf8'), /^OnCalendar=.*\n[^[]*^Persistent=true$/m);

  const unit = readFileSync(join(world.units, service), 'utf8');
  assert.ok(unit.includes(`Environment="XDG_CACHE_HOME=${world.env.XDG_CACHE_HOME}"`));
  assert.ok(unit.includes('100%% $$HOME'));
  const words = unit.match(/^ExecStart=.*/m)[0].match(/"(\\.|[^"\\])*"/g);
  const command = words.map((word) => JSON.parse(word).replace(/([%$])\1/g, '$1'));
  const flags = ['--as', NAME, '--project', 'api', '--project', join(world.home, 'web'), '--no-cache'];
  assert.deepEqual(command, [process.execPath, CLI, 'export', ...flags, '--output', join(world.home, 'my team.json')]);
  assertExports(world, command, {});
});

test('each file has one timer, and off removes one or all, and nothing else', (t) => {
  const world = machine(t, 'linux');
  world.write(join(world.units, 'backup.timer'), '');
  for (const file of ['a.json', 'a.json', 'b.json', 'c.json']) succeed(world, ...DAILY, '-o', file);
  assert.equal(readdirSync(world.units).length, 7);
  rmSync(join(world.home, 'a.json'));
  succeed(world, 'export', '--schedule', 'off', '-o', 'a.json');
  assert.match(world.commands().at(-1), /^systemctl --user disable --now devin-ledger-export-\w+\.timer$/);
  assert.equal(readdirSync(world.units).length, 5);
  succeed(world, 'export', '--schedule', 'off');
  assert.deepEqual(readdirSync(world.units), ['backup.timer']);
  assert.ok(existsSync(join(world.home, 'b.json')));
  assert.match(succeed(world, 'export', '--schedule', 'off').stderr, /No export is scheduled/);
});

test('a dry run prints, and changes nothing', (t) => {
  const world = machine(t, 'linux');
  assert.match(succeed(world, ...DAILY, '--dry-run').stdout, /ExecStart=.*OnCalendar=.*systemctl --user enable/s);
  assert.deepEqual([existsSync(world.units), existsSync(join(world.home, 'my team.json'))], [false, false]);
  assert.deepEqual(world.commands(), []);
  succeed(world, ...DAILY);
  assert.match(succeed(world, 'export', '--schedule', 'off', '--dry-run').stdout, /systemctl --user disable/);
  assert.deepEqual([readdirSync(world.units).length, world.commands().length], [2, 2]);
});

test('an export that cannot work is not scheduled', (t) => {
  const world = machine(t, 'linux');
  world.write('notes.txt', 'Not an export.');
  for (const flags of [['-o', '-'], ['-o', 'notes.txt'], ['--demo'], ['--since', 'soon'], ['./notes.txt']]) {
    assert.notEqual(world.run(...DAILY, ...flags).status, 0, flags.join(' '));
  }
  for (const args of [DAILY.with(-1, 'often'), [...DAILY.slice(0, -2), '--dry-run'], DAILY.toSpliced(1, 2)]) {
    assert.equal(world.run(...args).status, 2, args.join(' '));
  }
  assert.deepEqual([existsSync(world.units), world.commands()], [false, []]);
});

test('a scheduler that refuses, or is missing, is an error and leaves no files', (t) => {
  const world = machine(t, 'linux');
  world.write('refuse', '');
  for (const reason of [/No bus/, /ENOENT/]) {
    const { status, stderr } = world.run(...DAILY);
    assert.equal(status, 1);
    assert.match(stderr, reason);
    assert.deepEqual(readdirSync(world.units), []);
    rmSync(join(world.home, 'bin/systemctl'), { force: true });
  }
});

test('on macOS it is a launchd agent', (t) => {
  const world = machine(t, 'darwin');
  succeed(world, ...DAILY);
  succeed(world, ...DAILY);
  const folder = join(world.home, 'Library/LaunchAgents');
  const path = join(folder, ...readdirSync(folder));
  const plist = readFileSync(path, 'utf8');
  const [label, domain] = [xmlTexts(plist, 'string')[0], `gui/${process.getuid()}`];
  const [start, stop] = [`launchctl bootstrap ${domain} ${path}`, `launchctl bootout ${domain}/${label}`];
  assertExports(world, xmlTexts(plist.match(/<array>.*<\/array>/s)[0], 'string'), {});
  succeed(world, 'export', '--schedule', 'off');
  assert.deepEqual([world.commands(), readdirSync(folder)], [[start, stop, start, stop], []]);
});

test('on Windows it is a task', (t) => {
  const world = machine(t, 'win32');
  succeed(world, ...DAILY, world.store.path);
  const [, name, path] = world.commands()[0].match(/^schtasks \/Create \/F \/TN (\S+) \/XML (.*)/);
  const xml = readFileSync(join(world.home, path), 'utf16le');
  assert.ok(xml.startsWith('\ufeff<?xml version="1.0" encoding="UTF-16"?>'));
  assert.ok(xmlTexts(xml, 'Arguments')[0].includes(String.raw` "--as" "Adá \"A\" <&> 100% $HOME\\" `));
  assert.equal(world.run(...DAILY, '--as', '%USERNAME%', '--dry-run').status, 2);
  succeed(world, 'export', '--schedule', 'off');
  assert.deepEqual(
    [world.commands()[1], existsSync(join(world.home, path))],
    [`schtasks /Delete /F /TN ${name}`, false],
  );
});
