// Bundles js/ with its libraries, so that the package has no dependencies.

import { chmodSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';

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
    plugins: [builtins],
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
