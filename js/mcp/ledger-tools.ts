// The ledger, read-only and in answers of a bounded size.

import * as z from 'zod';
import type { Diagnostic } from '../generated/types.js';
import { askLedger } from '../runner/reading.js';
import { addJsonTool, READ_ONLY, type ToolHost } from './tool.js';

const MAX_DIAGNOSTICS = 10;
const MAX_TEXT_CHARACTERS = 1000;
const MAX_LIST_ITEMS = 200;
const MAX_OCCURRENCES = 3;

const date = z.string().optional();
const asModel = z.string().optional().describe("What if, at this model's prices.");
const grouping = z.enum([
  'day',
  'week',
  'month',
  'session',
  'project',
  'repo',
  'branch',
  'group',
  'model',
  'person',
  'tool',
  'call',
  'cause',
  'subject',
]);
const sortKey = z.enum([
  'cost',
  'acu',
  'tokens',
  'input',
  'output',
  'cache-read',
  'cache-write',
  'calls',
  'sessions',
  'uses',
  'time',
  'name',
]);
const anyOf = z.array(z.string()).min(1).optional();

export function addLedgerTools(tools: ToolHost): void {
  const bounded = <Answer extends { diagnostics: Diagnostic[] }>(
    answer: Answer,
    occurrences = Infinity,
  ): Record<string, unknown> => {
    const diagnostics = answer.diagnostics.slice(0, MAX_DIAGNOSTICS);
    const whole = { ...answer, diagnostics, omittedDiagnostics: answer.diagnostics.length - diagnostics.length };
    return JSON.parse(
      JSON.stringify(whole, (key, value) => shortened(key === 'occurrences' ? value.slice(0, occurrences) : value)),
    );
  };

  addJsonTool(
    tools,
    'devin_usage',
    {
      description: "What this machine's Devin use cost. null is unknown. Dates: YYYY-MM-DD, today, 7d, 2w.",
      annotations: READ_ONLY,
      input: {
        by: grouping.default('day'),
        splitBy: grouping.optional(),
        since: date,
        until: date,
        timezone: z.string().optional(),
        project: z.string().optional(),
        projects: anyOf,
        repo: z.string().optional(),
        repos: anyOf,
        branch: z.string().optional(),
        branches: anyOf,
        group: z.string().optional(),
        groups: anyOf,
        model: z.string().optional(),
        models: anyOf,
        session: z.string().optional(),
        search: z.string().optional().describe("In a session's title or prompts."),
        asModel,
        sort: sortKey.optional(),
        order: z.enum(['asc', 'desc']).optional(),
        limit: z.int().min(1).max(MAX_LIST_ITEMS).default(31),
      },
    },
    async (options) => bounded(await askLedger('report', options), MAX_OCCURRENCES),
  );

  addJsonTool(
    tools,
    'devin_advice',
    {
      description: 'The changes that would have saved the most on Devin.',
      annotations: READ_ONLY,
      input: {
        since: date,
        until: date,
        project: z.string().optional(),
        repo: z.string().optional(),
        branch: z.string().optional(),
        model: z.string().optional(),
        session: z.string().optional(),
        limit: z.int().min(1).max(50).default(10),
      },
    },
    async (options) => bounded(await askLedger('advice', options), MAX_OCCURRENCES),
  );

  addJsonTool(
    tools,
    'devin_status',
    {
      description: "Devin's spend today, its burn rate, budgets and quota.",
      annotations: READ_ONLY,
      input: {},
    },
    async () => bounded(await askLedger('status', {})),
  );

  addJsonTool(
    tools,
    'devin_explain_session',
    {
      description: 'Why a Devin session cost what it did.',
      annotations: READ_ONLY,
      input: {
        sessionId: z.string().default('latest'),
        limit: z.int().min(1).max(50).default(10),
        asModel,
      },
    },
    async ({ sessionId, limit, asModel }) => bounded(await askLedger('explain', sessionId, { top: limit, asModel })),
  );
}

/** A title, or the list of a call's tools, can be of any length. */
function shortened(value: unknown): unknown {
  if (typeof value === 'string' && value.length > MAX_TEXT_CHARACTERS) return `${value.slice(0, MAX_TEXT_CHARACTERS)}…`;
  if (!Array.isArray(value) || value.length <= MAX_LIST_ITEMS) return value;
  return [...value.slice(0, MAX_LIST_ITEMS), `… and ${value.length - MAX_LIST_ITEMS} more`];
}
