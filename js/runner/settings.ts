// The settings of llm-cli-gateway's config.toml and environment that concern Devin. Other keys are left alone.

import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { LedgerError, messageOf } from '../errors.js';
import { isMissing } from '../node/files.js';
import type { Log } from './records.js';

export const DAY_MS = 86_400_000;
/** `setTimeout` fires at once for anything longer. */
const MAX_TIMER_MS = 2 ** 31 - 1;

// `z.locales.en` would put all fifty languages in the bundle.
z.config(english());

export const flag = (fallback = false) => z._default(z.boolean(), fallback);
export const count = (fallback: number, least = 1) => z._default(z.int().check(z.gte(least)), fallback);
const duration = (fallback: number) => z._default(z.int().check(z.gte(1), z.lte(MAX_TIMER_MS)), fallback);
const strings = (fallback: string[]) => z._default(z.array(z.string()), fallback);
const table = <Shape extends z.core.$ZodShape>(shape: Shape) => z.prefault(z.object(shape), {} as never);

const FILE = z.object({
  persistence: table({
    backend: z._default(z.enum(['sqlite', 'memory', 'none', 'postgres']), 'sqlite'),
    dsn: z.optional(z.string()),
    retentionDays: z._default(z.number().check(z.positive()), 30),
    dedupWindowMs: count(3_600_000, 0),
    instanceHeartbeatMs: duration(15_000),
    instanceLeaseTtlMs: duration(90_000),
  }),
  limits: table({
    max_running_jobs: count(32),
    max_running_jobs_per_provider: count(16),
    max_queued_jobs: count(128, 0),
    queue_timeout_ms: duration(120_000),
    // Output is read back as one string, which can have half a billion characters.
    max_job_output_bytes: z._default(z.int().check(z.gte(1), z.lte(500_000_000)), 50 * 1024 * 1024),
  }),
  compression: table({ enabled: flag() }),
  acp: table({
    enabled: flag(),
    initialize_timeout_ms: duration(10_000),
    session_new_timeout_ms: duration(10_000),
    prompt_timeout_ms: duration(600_000),
    allow_write_host_services: flag(),
    allow_terminal_host_services: flag(),
    providers: table({
      devin: table({
        enabled: flag(),
        runtime_enabled: flag(),
        command: z._default(
          z.string().check(z.regex(/^[^;&|<>$`\n]+$/, 'Give one program, with its arguments in args')),
          'devin',
        ),
        args: strings(['acp']),
      }),
    }),
  }),
  http: table({
    public_url: z.optional(z.url({ protocol: /^https?$/ })),
    allowed_hosts: strings([]),
    allowed_origins: strings([]),
    allow_ledger_tools: flag(),
    oauth: table({
      enabled: flag(),
      issuer: z.optional(z.string()),
      audience: z.optional(z.string()),
      jwks_uri: z.optional(z.url()),
    }),
  }),
});

export type Settings = z.infer<typeof FILE> & { path: string; sessionTtlMs: number };

export function settingsPath(): string {
  return resolve(process.env.LLM_GATEWAY_CONFIG || join(homedir(), '.llm-cli-gateway', 'config.toml'));
}

export function readSettings(path: string, log: Log): Settings {
  const parsed = FILE.safeParse(readToml(path).tables);
  if (!parsed.success) throw badSettings(path, describeIssues(parsed.error));
  const { persistence } = parsed.data;
  const { instanceHeartbeatMs: heartbeat, instanceLeaseTtlMs: lease } = persistence;
  if (lease < 2 * heartbeat) {
    const problem = `instanceLeaseTtlMs (${lease}) must be at least twice instanceHeartbeatMs (${heartbeat})`;
    throw badSettings(path, `[persistence] ${problem}, or one late heartbeat would orphan a running job`);
  }
  overrideFromEnvironment(persistence, log);
  return { ...parsed.data, path, sessionTtlMs: (numberFromEnvironment('SESSION_TTL') ?? 0) * 1000 || 30 * DAY_MS };
}

function overrideFromEnvironment(persistence: Settings['persistence'], log: Log): void {
  persistence.dedupWindowMs = numberFromEnvironment('LLM_GATEWAY_DEDUP_WINDOW_MS') ?? persistence.dedupWindowMs;

  const database = process.env.LLM_GATEWAY_JOBS_DB?.trim();
  if (database?.toLowerCase() === 'none') persistence.backend = 'none';
  // Its value is not shown, since someone may have put a dsn there.
  else if (database) log('LLM_GATEWAY_JOBS_DB is ignored unless it is "none". [persistence] says where jobs are kept.');

  const days = process.env.LLM_GATEWAY_JOB_RETENTION_DAYS?.trim();
  if (!days) return;
  if (!/^\d*\.?\d+$/.test(days) || Number(days) === 0) {
    const remedy = 'Set it to a number of days above 0, or unset it';
    throw new LedgerError('invalid-config', `LLM_GATEWAY_JOB_RETENTION_DAYS is "${days}". ${remedy}.`);
  }
  persistence.retentionDays = Number(days);
}

/** A missing file is an empty one. */
export function readToml(path: string): { text: string; tables: Record<string, unknown> } {
  try {
    const text = readFileSync(path, 'utf8');
    return { text, tables: parse(text) };
  } catch (error) {
    if (isMissing(error)) return { text: '', tables: {} };
    // The rest of a parser's message quotes the file, which may hold secrets.
    const line = error instanceof Error && 'line' in error ? `, in line ${error.line}` : '';
    throw badSettings(path, `${messageOf(error).split('\n')[0]}${line}. Correct the file`);
  }
}

export function describeIssues(error: z.core.$ZodError): string {
  return error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': ')).join('; ');
}

export function badSettings(path: string, problem: string): LedgerError {
  return new LedgerError('invalid-config', `${path}: ${problem}.`);
}

export function numberFromEnvironment(name: string): number | undefined {
  const text = process.env[name]?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new LedgerError('invalid-config', `${name} is "${text}". Set it to a whole number, or unset it.`);
}
