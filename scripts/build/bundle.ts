// Bundles js/ with its libraries, so that the package has no dependencies.

import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';

/**
 * Gets Node's own modules from `process`. CommonJS libraries need that, since an ES module has no `require`.
 * It is also quicker than `import`, which loads all that a module would have loaded on demand.
 */
const builtins: Plugin = {
  name: 'builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^[a-z]/ }, ({ importer, path }) => {
      // commander loads child_process for a feature that we do not use, and that takes a tenth of a short run.
      const isUnused = importer.includes('commander') && path.endsWith('child_process');
      return isBuiltin(path) ? { path, namespace: isUnused ? 'unused-builtin' : 'builtin' } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
    plugin.onLoad({ filter: /./, namespace: 'unused-builtin' }, () => ({ contents: '' }));
  },
};

/**
 * For each file that imports from a module above, esbuild copies all its members at run time. With the members named,
 * only those that are used are read, and once.
 */
const namedBuiltins: Plugin = {
  name: 'named-builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === 'import-statement' ? { path, namespace: 'named-builtin' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'named-builtin' }, ({ path }) => {
      const whole = `process.getBuiltinModule(${JSON.stringify(path)})`;
      const names = Object.keys(process.getBuiltinModule(path) ?? {}).filter((name) => /^[a-z]\w*$/i.test(name));
      const members = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => ${whole}.${name})();`);
      return { contents: [...members, `export default /* @__PURE__ */ ${whole};`].join('\n') };
    });
  },
};

/**
 * The MCP SDK's JSON Schema validator for Node is Ajv, which takes a tenth of the server's start, and which no tool
 * uses. Its shims for browsers have a small one.
 */
const smallValidator: Plugin = {
  name: 'small-validator',
  setup(plugin) {
    plugin.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'shimsBrowser.mjs'),
    }));
  },
};

/** The commands that are not part of pkg/cli.cjs, and their sources. */
const LARGE_COMMANDS = { run: 'cli/run', mcp: 'mcp/index', web: 'cli/web', watch: 'cli/watch' };

const largeCommandsApart: Plugin = {
  name: 'large-commands-apart',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const isIt = ([, source]: [string, string]) => resolve(resolveDir, path) === resolve('js', `${source}.js`);
      const [name] = Object.entries(LARGE_COMMANDS).find(isIt) ?? [];
      return name ? { path: `./${name}.command.js`, external: true } : undefined;
    });
  },
};

/** Every file lies beside the wasm file, which it finds by its own URL. */
const COMMON = {
  outdir: 'pkg',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  define: { __filename: 'import.meta.url' },
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** Node starts a CommonJS file without its loader of ES modules, and so 5 ms sooner. */
const QUICK_TO_START = {
  ...COMMON,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  minify: true,
  define: { 'import.meta.url': 'OWN_URL' },
  banner: { js: "'use strict';const OWN_URL=require('node:url').pathToFileURL(__filename).href;" },
} satisfies BuildOptions;

const HELPER = join('js', 'node', 'helper.worker.ts');

/** Returns the files that went in. */
export async function bundle(): Promise<string[]> {
  const commands = Object.entries(LARGE_COMMANDS).map(([name, source]) => [`${name}.command`, `js/${source}.ts`]);
  const entryPoints = {
    index: 'js/index.ts',
    node: 'js/node/index.ts',
    codeburn: 'js/codeburn.ts',
    runner: 'js/runner/index.ts',
    ...Object.fromEntries(commands),
    // Each js/**/<name>.worker.ts becomes pkg/<name>.worker.js.
    ...workerEntries(),
  };
  const results = await Promise.all([
    build({ ...COMMON, entryPoints, splitting: true, plugins: [builtins, smallValidator] }),
    // One file, since Node takes a millisecond for each.
    build({
      ...QUICK_TO_START,
      entryPoints: { cli: 'js/cli/main.ts' },
      plugins: [namedBuiltins, builtins, largeCommandsApart],
    }),
    // The scan waits for no thread, so the sooner this one starts the more it does.
    build({ ...QUICK_TO_START, entryPoints: { 'helper.worker': HELPER } }),
  ]);
  // Scripts that were written against a release run this one by its path.
  writeFileSync('pkg/cli.js', "#!/usr/bin/env node\nimport './cli.cjs';\n");
  for (const program of ['pkg/cli.cjs', 'pkg/cli.js']) chmodSync(program, 0o755);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

function workerEntries(): Record<string, string> {
  const workers = readdirSync('js', { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.worker.ts') && join('js', path) !== HELPER,
  );
  return Object.fromEntries(workers.map((path) => [basename(path, '.ts'), join('js', path)]));
}
