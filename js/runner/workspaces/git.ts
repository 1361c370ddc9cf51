// Runs git with every configured hook, filter and monitor disabled.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf } from '../../errors.js';
import { refuse } from '../failures.js';
import { findProgram } from '../transports/windows.js';

/** Older ones ignore GIT_CONFIG_GLOBAL or GIT_CONFIG_COUNT, and so would run hooks and filters. */
const OLDEST_GIT = { major: 2, minor: 32 };
/** Git for Windows knows this name, and rejects Windows' own `\\.\nul` as a config file. */
const NULL_DEVICE = '/dev/null';
const QUICK_MS = 10_000;
/** These touch every file of the repository. */
const SLOW_COMMANDS = ['reset', 'status', 'worktree'];
const SLOW_MS = 300_000;

const ENVIRONMENT = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: NULL_DEVICE,
  GIT_ATTR_NOSYSTEM: '1',
  GIT_NO_LAZY_FETCH: '1',
  // This also stops the lazy fetch of a git that is too old for the line above.
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
};

type Override = [key: string, value: string];

const OVERRIDES: Override[] = [
  ['core.hooksPath', NULL_DEVICE],
  ['core.attributesFile', NULL_DEVICE],
  // Before 2.36, git would take `false` for the name of a program.
  ['core.fsmonitor', ''],
  ['core.sparseCheckout', 'false'],
  ['core.sparseCheckoutCone', 'false'],
  ['index.sparse', 'false'],
  ['submodule.recurse', 'false'],
  ['maintenance.auto', 'false'],
  ['gc.auto', '0'],
];

/** Resolves with stdout, and throws if git fails. */
export type Git = (...args: string[]) => Promise<string>;

/** Git for one working tree. Its config is read from inside, since an include can depend on the branch or folder. */
export async function gitIn(tree: string): Promise<Git> {
  await checkVersion(tree);
  const keys = (await run(tree, OVERRIDES, ['config', '--list', '--includes', '--name-only', '-z'])).split('\0');
  const overrides = [...OVERRIDES, ...[...new Set(keys)].flatMap(disablingOverrides)];
  return (...args) => run(tree, overrides, args);
}

/** It checks nothing out, so it needs no check of git's version. */
export async function initRepository(folder: string): Promise<void> {
  await run(folder, OVERRIDES, ['init', '--quiet']);
}

let isVersionChecked = false;

async function checkVersion(tree: string): Promise<void> {
  if (isVersionChecked) return;
  const said = await run(tree, [], ['version']);
  const [major = 0, minor = 0] =
    said
      .match(/(\d+)\.(\d+)/)
      ?.slice(1)
      .map(Number) ?? [];
  isVersionChecked = major > OLDEST_GIT.major || (major === OLDEST_GIT.major && minor >= OLDEST_GIT.minor);
  if (isVersionChecked) return;
  const needed = `git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, as an older one would run the repository's hooks and filters`;
  refuse(`A worktree needs ${needed}. This is "${said}". Update git, or leave worktree out.`, 'worktree-refused');
}

function disablingOverrides(key: string): Override[] {
  const section = key.slice(0, key.lastIndexOf('.'));
  if (section.startsWith('hook.')) return [[`${section}.enabled`, 'false']];
  if (!section.startsWith('filter.')) return [];
  const blanks = ['clean', 'smudge', 'process'].map((command): Override => [`${section}.${command}`, '']);
  return [...blanks, [`${section}.required`, 'false']];
}

async function run(tree: string, overrides: Override[], args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name));
  // Not `-c key=value`: a filter's name may hold an equals sign.
  const numbered = overrides.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  // The repository's core.worktree could send a checkout elsewhere.
  const pinned = args[0] === 'init' ? [] : [`--work-tree=${tree}`];
  const env = {
    ...Object.fromEntries([...inherited, ...numbered]),
    ...ENVIRONMENT,
    GIT_CONFIG_COUNT: `${overrides.length}`,
  };
  const timeout = SLOW_COMMANDS.includes(args[0] ?? '') ? SLOW_MS : QUICK_MS;
  const options = { cwd: tree, env, timeout, maxBuffer: Number.POSITIVE_INFINITY, windowsHide: true };
  try {
    const { stdout } = await promisify(execFile)(findProgram('git'), ['--no-pager', ...pinned, ...args], options);
    return stdout.replace(/\r?\n$/, '');
  } catch (error) {
    const { stderr, killed } = Object(error);
    const reason = killed ? `it took more than ${timeout} ms` : stderr?.trim().slice(0, 1000) || messageOf(error);
    return refuse(`git ${args[0]} failed in ${tree}: ${reason}`, 'worktree-refused');
  }
}
