// Runs git with every configured hook, filter and monitor disabled.

import { devNull } from 'node:os';
import { execa } from 'execa';
import { refuse } from '../failures.js';

const QUICK_MS = 10_000;
/** These touch every file of the repository. */
const SLOW_COMMANDS = ['reset', 'status', 'worktree'];
const SLOW_MS = 300_000;

const ENVIRONMENT = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: devNull,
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
  ['core.hooksPath', devNull],
  ['core.attributesFile', devNull],
  ['core.fsmonitor', 'false'],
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
  const keys = (await run(tree, OVERRIDES, ['config', '--list', '--includes', '--name-only', '-z'])).split('\0');
  const overrides = [...OVERRIDES, ...[...new Set(keys)].flatMap(disablingOverrides)];
  return (...args) => run(tree, overrides, args);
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
  const result = await execa('git', ['--no-pager', ...pinned, ...args], {
    cwd: tree,
    env: {
      ...Object.fromEntries([...inherited, ...numbered]),
      ...ENVIRONMENT,
      GIT_CONFIG_COUNT: `${overrides.length}`,
    },
    extendEnv: false,
    stdin: 'ignore',
    timeout: SLOW_COMMANDS.includes(args[0] ?? '') ? SLOW_MS : QUICK_MS,
    reject: false,
  });
  if (!result.failed) return result.stdout;
  const reason = result.stderr?.trim().slice(0, 1000) || result.originalMessage || result.shortMessage;
  return refuse(`git ${args[0]} failed in ${tree}: ${reason}`, 'worktree-refused');
}
