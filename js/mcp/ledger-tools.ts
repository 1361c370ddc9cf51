// The ledger, read-only and in answers of a bounded size.

import * as z from 'zod';
import type { Diagnostic } from '../generated/types.js';
import { askLedger } from '../runner/reading.js';
import { addJsonTool, READ_ONLY, type ToolContext } from './tool.js';

const MAX_DIAGNOSTICS = 10;
const MAX_TEXT_CHARACTERS = 1000;
const MAX_LIST_ITEMS = 200;

const date = z.string().optional();
const asModel = z
  .string()
  .optional()
  .describe("What if: estimates every call at this model's prices, assuming the same tokens. ACUs are then left out.");
const grouping = z.enum(['day', 'week', 'month', 'session', 'project', 'model', 'person', 'tool', 'call']);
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

export function addLedgerTools(tools: ToolContext): void {
  const bounded = <Answer extends { diagnostics: Diagnostic[] }>(answer: Answer): Record<string, unknown> => {
    const diagnostics = answer.diagnostics.slice(0, MAX_DIAGNOSTICS);
    const whole = { ...answer, diagnostics, omittedDiagnostics: answer.diagnostics.length - diagnostics.length };
    return JSON.parse(JSON.stringify(whole, (_, value) => shortened(value)));
  };

  addJsonTool(
    tools,
    'devin_usage',
    {
      description:
        "What this machine's use of the Devin CLI cost, in tokens, ACUs and dollars, with each request counted once. null means not known. The totals cover the omitted rows too.",
      annotations: READ_ONLY,
      input: {
        by: grouping.default('day'),
        splitBy: grouping.optional().describe('Divides each row into parts, grouped this second way.'),
        since: date.describe(
          'The first day, as YYYY-MM-DD, today, yesterday, or 7d or 2w for the last 7 days or 2 weeks.',
        ),
        until: date.describe('The last day, which is included, in the same forms.'),
        timezone: z.string().optional().describe("An IANA name. Default: the server's."),
        project: z.string().optional().describe("A project's path, label or folder name."),
        projects: anyOf.describe('Any of these projects.'),
        model: z.string().optional().describe("A model's exact id."),
        models: anyOf.describe('Any of these models.'),
        session: z.string().optional().describe("A session's id."),
        search: z
          .string()
          .optional()
          .describe('Keeps the sessions with this text in their title, id or a prompt. No prompt is quoted.'),
        asModel,
        sort: sortKey.optional().describe('Default: time order for periods and calls, and otherwise costliest first.'),
        order: z.enum(['asc', 'desc']).optional().describe('Default with sort: asc for names, and desc for all else.'),
        limit: z
          .int()
          .min(1)
          .max(MAX_LIST_ITEMS)
          .default(31)
          .describe('The most rows: the first by sort, or else the latest or the costliest.'),
      },
    },
    async (options) => bounded(await askLedger('report', options)),
    (answer) => answer,
  );

  addJsonTool(
    tools,
    'devin_explain_session',
    {
      description:
        'Why one Devin session cost what it did: findings, and its costliest turns and calls. It quotes no message.',
      annotations: READ_ONLY,
      input: {
        sessionId: z.string().default('latest').describe("Devin's id for it, the start of that, or latest."),
        limit: z.int().min(1).max(50).default(10).describe('The most findings, turns and calls.'),
        asModel,
      },
    },
    async ({ sessionId, limit, asModel }) => bounded(await askLedger('explain', sessionId, { top: limit, asModel })),
    (answer) => answer,
  );
}

/** A title, or the list of a call's tools, can be of any length. */
function shortened(value: unknown): unknown {
  if (typeof value === 'string' && value.length > MAX_TEXT_CHARACTERS) return `${value.slice(0, MAX_TEXT_CHARACTERS)}…`;
  if (!Array.isArray(value) || value.length <= MAX_LIST_ITEMS) return value;
  return [...value.slice(0, MAX_LIST_ITEMS), `… and ${value.length - MAX_LIST_ITEMS} more`];
}
