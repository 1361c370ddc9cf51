// Bundles js/ with its libraries, so that the package has no dependencies.

import { chmodSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** An ES module has no `require`, which CommonJS libraries use for Node's own modules. */
const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^[a-z]/ }, ({ kind, path }) =>
      kind === 'require-call' && isBuiltin(path) ? { path, namespace: 'builtin' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** Returns the files that went in. */
export async function bundle(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: {
      index: 'js/index.ts',
      node: 'js/node/index.ts',
      codeburn: 'js/codeburn.ts',
      runner: 'js/runner/index.ts',
      cli: 'js/cli/main.ts',
      // Each js/**/<name>.worker.ts becomes pkg/<name>.worker.js.
      ...workerEntries(),
    },
    outdir: 'pkg',
    bundle: true,
    // A command loads only the code that it runs. Chunks lie beside the wasm file, which they find by their own URL.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    define: { __filename: 'import.meta.url' },
    legalComments: 'none',
    plugins: [requiredBuiltins],
    metafile: true,
    logLevel: 'warning',
  });
  chmodSync('pkg/cli.js', 0o755);
  return Object.keys(metafile.inputs);
}

function workerEntries(): Record<string, string> {
  const workers = readdirSync('js', { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.worker.ts'),
  );
  return Object.fromEntries(workers.map((path) => [basename(path, '.ts'), join('js', path)]));
}
