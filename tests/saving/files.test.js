// The export and the config: whatever goes wrong, the file is the old one or the new one, whole.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { createSite } from '../runner/support.js';
import { call, stepV17, transcript } from '../support/records.js';
import { assertAlone, assertSynced, exporting, read, run, SIZE_LIMIT, WRITERS, writtenFiles } from './support.js';

function assertRefused({ status, stderr }, path, remedy) {
  assert.equal(status, 1, stderr);
  assert.ok(stderr.startsWith(`error: ${path} could not be written`), stderr);
  assert.match(stderr, remedy);
}

for (const [name, prepare] of Object.entries(WRITERS)) {
  test(`${name}: a short write at each write, then more room, no room or a kill`, async (t) => {
    const site = createSite(t);
    const { path, args } = prepare(site);
    const old = read(path);
    const { steps } = await run(t, site, args);
    const fresh = read(path);
    assert.notEqual(fresh, old);
    assertSynced(steps);
    assert.deepEqual(new Set(writtenFiles(steps)), new Set([path]));

    for (let at = 1; at <= writtenFiles(steps).length; at++) {
      site.write(path, old);
      assertRefused(await run(t, site, args, { fault: { at, fault: 'ENOSPC' } }), path, /left as it is.*Free some/);
      assert.equal(read(path), old);
      assertAlone(path);

      assert.equal((await run(t, site, args, { fault: { at, fault: 'SIGKILL' } })).signal, 'SIGKILL');
      assert.equal(read(path), old);

      // This also finds the killed one's lock, and neither waits for it nor leaves its draft.
      const { status, stderr } = await run(t, site, args, { fault: { at, fault: 'short' } });
      assert.deepEqual([status, read(path)], [0, fresh]);
      assert.doesNotMatch(stderr, /Waiting/);
      assertAlone(path);
    }
  });

  test(`${name}: the system's limit on the size of a file`, async (t) => {
    const site = createSite(t);
    const { path, args } = prepare(site);
    const old = read(path);
    assertRefused(await run(t, site, args, { before: SIZE_LIMIT, isTraced: false }), path, /EFBIG.*ulimit -f/);
    assert.equal(read(path), old);
    assertAlone(path);
  });
}

const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/tmp']).status === 0;

test('a disk that really fills up', { skip: !canMount && 'this system lets no user mount a disk' }, async (t) => {
  const site = createSite(t);
  const [disk, kept] = [site.folder('disk'), site.folder('kept')];
  assert.equal(site.run(...exporting(site, 'Ada', join(kept, 'all.json'), 400)).status, 0);
  const old = read(join(kept, 'all.json'));
  // The disk lasts only as long as this script. It has room for the archive, and for a part of the next one.
  const script = `mount -t tmpfs -o size=${old.length + 16_384} none disk && mv kept/* disk && "$@"
    status=$?; cp -a disk/. kept; exit $status`;
  const path = join(disk, 'all.json');
  const before = ['unshare', '-rm', 'sh', '-c', script, 'sh'];
  assertRefused(await run(t, site, exporting(site, 'Bob', path, 400), { before }), path, /ENOSPC.*Free some space/);
  assert.equal(read(join(kept, 'all.json')), old);
  assertAlone(join(kept, 'all.json'));
});

test('a failure of any other step is an error too, but a busy file is tried again', async (t) => {
  const site = createSite(t);
  const { path, args } = WRITERS['config set'](site);
  const old = read(path);
  const meeting = (step, at, fault) => {
    site.write(path, old);
    return run(t, site, args, { fault: { step, at, fault } });
  };
  for (const step of ['create', 'sync', 'rename']) {
    assertRefused(await meeting(step, 1, 'EIO'), path, /left as it is.*disk is sound/);
    assert.equal(read(path), old);
    assertAlone(path);
  }
  const unsynced = await meeting('sync', 2, 'EIO');
  assert.equal(unsynced.status, 1);
  assert.match(unsynced.stderr, /config\.json was written, but may not have reached the disk/);
  // The second is a file system that cannot sync a folder.
  for (const harmless of [
    ['rename', 1, 'EBUSY'],
    ['sync', 2, 'EINVAL'],
  ]) {
    assert.equal((await meeting(...harmless)).status, 0);
    assert.equal(JSON.parse(read(path)).devin.acuUsdRate, 2.25);
  }
});

test('Ctrl-C during a save leaves a whole file and nothing else', async (t) => {
  const site = createSite(t);
  const { path, args } = WRITERS['config set'](site);
  await run(t, site, args, { fault: { at: 1, fault: 'SIGINT' } });
  assert.equal(JSON.parse(read(path)).devin.cycleStartDay, 15);
  assertAlone(path);
});

test('a first save that fails leaves no file, and one that succeeds syncs its new folders', async (t) => {
  const site = createSite(t);
  const path = join(site.folder('team'), 'ada.json');
  const failed = await run(t, site, exporting(site, 'Ada', path), { fault: { at: 1, fault: 'ENOSPC' } });
  assert.deepEqual([failed.status, readdirSync(dirname(path))], [1, []]);

  assert.equal(existsSync(join(site.home, '.config')), false);
  const { steps } = await run(t, site, ['config', 'set', 'acuUsdRate', '2']);
  const synced = steps.filter(({ step }) => step === 'sync').map(({ path }) => path);
  for (const folder of ['', '.config', '.config/devin-ledger']) assert.ok(synced.includes(join(site.home, folder)));
});

for (const name of ['export', 'config set']) {
  test(`${name} keeps the file's mode, and writes through a link`, (t) => {
    const site = createSite(t);
    const { path, args } = WRITERS[name](site);
    const [real, old] = [join(site.folder('dotfiles'), 'real.json'), read(path)];
    renameSync(path, real);
    symlinkSync(real, path);
    // The usual umask would take the group's right to write away.
    chmodSync(real, 0o660);
    assert.equal(site.run(...args).status, 0);
    assert.deepEqual([lstatSync(path).isSymbolicLink(), statSync(real).mode & 0o777], [true, 0o660]);
    assert.notEqual(read(real), old);
    for (const alone of [path, real]) assertAlone(alone);
  });
}

test('an export with nothing new writes nothing, even where git has changed the line ends', async (t) => {
  const site = createSite(t);
  const path = join(site.folder('team'), 'ada.json');
  const made = call();
  const exportOf = (fields) => {
    const input = site.write('talk.json', transcript('talk', [stepV17({ ...made, ...fields })]));
    return run(t, site, ['export', input, '--as', 'Ada', '-o', path, '--no-cache']);
  };
  assert.match((await exportOf()).stderr, /^Saved /);
  const saved = readFileSync(path, 'utf8');
  for (const text of [saved, saved.replaceAll('\n', '\r\n')]) {
    site.write(path, text);
    const { status, stderr, steps } = await exportOf();
    assert.deepEqual([status, steps, readFileSync(path, 'utf8')], [0, [], text]);
    assert.match(stderr, /^Nothing is new for .*ada\.json: 1 call/);
  }
  // A figure that a known call has gained is new.
  assert.match((await exportOf({ acu: 2 })).stderr, /^Saved .*1 call \(0 new\)/);
  assert.equal(site.json(path).totals.acu, 2);
});
