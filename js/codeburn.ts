// `devin-ledger/codeburn`: the Devin provider for codeburn. Its rules are in src/codeburn.rs.

import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { callCore, core, freeing, loadCore } from './core.js';
import type { ProviderTurn } from './generated/internal/ProviderTurn.js';
import type { ProviderUsage, SessionSource } from './generated/types.js';
import { DATABASE_NAME } from './layout.js';
import { configFile } from './node/config.js';
import { closing, DatabaseOnDisk, openFile } from './node/files.js';
import { codeburnConfigPath } from './node/locations.js';

export type { SessionSource };
export type ProviderCall = ProviderUsage & { userMessage: string };

export interface SessionParser {
  parse(): AsyncGenerator<ProviderCall>;
}

export interface DevinProvider {
  name: 'devin';
  displayName: 'Devin';
  modelDisplayName(model: string): string;
  toolDisplayName(tool: string): string;
  discoverSessions(): Promise<SessionSource[]>;
  createSessionParser(source: SessionSource, seenKeys: Set<string>): SessionParser;
}

export function createDevinProvider(cliDir = join(homedir(), '.local', 'share', 'devin', 'cli')): DevinProvider {
  async function ask<T>(question: (config: core.CoreConfig, database: DatabaseOnDisk) => T[]): Promise<T[]> {
    await loadCore();
    const path = codeburnConfigPath();
    try {
      return freeing(new core.CoreConfig('', undefined, path, configFile(path)), (config) =>
        closing(new DatabaseOnDisk(join(cliDir, DATABASE_NAME)), (database) =>
          callCore(() => question(config, database)),
        ),
      );
    } catch (error) {
      // codeburn expects an unreadable file or folder to give no usage, not an error.
      if (error instanceof Error && 'errno' in error) return [];
      throw error;
    }
  }

  function transcriptPaths(): string[] {
    const folder = join(cliDir, 'transcripts');
    const entries = readdirSync(folder, { withFileTypes: true });
    const files = entries.filter((entry) => entry.name.endsWith('.json') && (entry.isFile() || entry.isSymbolicLink()));
    return files.map(({ name }) => join(folder, name)).sort();
  }

  return {
    name: 'devin',
    displayName: 'Devin',
    modelDisplayName: (model) => model,
    toolDisplayName: (tool) => tool,
    discoverSessions: () => ask((config, database) => core.codeburnSources(config, transcriptPaths(), database)),
    createSessionParser: ({ path, project }, seenKeys) => ({
      async *parse() {
        const turns = await ask<ProviderTurn>((config, database) =>
          closing(openFile(path), (file) => core.codeburnCalls(config, path, project, file, database)),
        );
        for (const { userMessage, calls } of turns) {
          for (const call of calls) {
            if (seenKeys.has(call.deduplicationKey)) continue;
            seenKeys.add(call.deduplicationKey);
            yield { ...call, userMessage };
          }
        }
      },
    }),
  };
}
