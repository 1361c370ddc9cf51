// What the demo's sessions are about, and what goes wrong in some of them.

import { Conversation, type ToolUse } from './conversation.js';
import { type Random, seeded } from './random.js';

type Scenario = 'large-result' | 'long-pause' | 'repeats' | 'revert' | 'subagent' | 'compaction' | 'hidden';

const DAYS = 28;
const DAY_MS = 86_400_000;
const MODELS = ['swe-2-high', 'swe-2-high', 'claude-opus-4-7-medium', 'swe-2-max', 'gpt-5-3-codex-high'];
const NAMES = ['amber', 'brisk', 'calm', 'dapper', 'eager', 'fuzzy', 'gentle'];
const ANIMALS = ['otter', 'heron', 'lynx', 'newt', 'finch'];
const FILES = ['index', 'client', 'schema', 'routes', 'store', 'config', 'worker', 'retry', 'session', 'types'];
const FOLLOW_UPS = [
  'Add a test for that.',
  'Good. Now handle the empty case.',
  'Tidy up, and run everything once more.',
];

const TASKS: [project: string, title: string, ...scenarios: Scenario[]][] = [
  ['storefront', 'Add size filters to the search page'],
  ['billing-api', 'Retry failed webhooks with backoff'],
  ['infra', 'Move the nightly backup to a cron job', 'long-pause'],
  ['storefront', 'Fix the cart total after a coupon'],
  ['billing-api', 'Summarise earlier sessions', 'hidden'],
  ['mobile', 'Upgrade the navigation library', 'large-result'],
  ['billing-api', 'Split the invoice module', 'compaction'],
  ['storefront', 'Make the checkout usable by keyboard'],
  ['infra', 'Rotate the staging certificates'],
  ['mobile', 'Cache product images offline', 'revert'],
  ['billing-api', 'Prorate mid-month plan changes', 'subagent'],
  ['storefront', 'Find why the build got slow', 'repeats'],
  ['infra', 'Add alerts for queue depth'],
  ['mobile', 'Fix the crash on an empty order list'],
  ['billing-api', 'Migrate amounts from floats to cents', 'compaction', 'long-pause'],
  ['storefront', 'Translate the account pages'],
  ['mobile', 'Add sign-in with a passkey'],
  ['infra', 'Shrink the container image', 'revert'],
  ['billing-api', 'Export tax reports as CSV'],
  ['storefront', 'Remove the old feature flags', 'subagent'],
  [
    'billing-api',
    'Fix the flaky refund test',
    'large-result',
    'long-pause',
    'repeats',
    'revert',
    'subagent',
    'compaction',
  ],
];

export function demoSessions(today: Date): Conversation[] {
  const midnight = today.getTime() - (today.getTime() % DAY_MS);
  const days = Array.from({ length: DAYS }, (_, index) => midnight - (DAYS - index) * DAY_MS);
  const workdays = days.filter((day) => new Date(day).getUTCDay() % 6 !== 0);
  return TASKS.map(([project, title, ...scenarios], index) => {
    const random = seeded(index + 1);
    const day = workdays[Math.round((index * (workdays.length - 1)) / (TASKS.length - 1))] ?? midnight;
    const session = new Conversation({
      id: `${NAMES[index % NAMES.length]}-${ANIMALS[index % ANIMALS.length]}`,
      title,
      project,
      model: MODELS[index % MODELS.length] ?? '',
      start: new Date(day + random(9 * 3600, 15 * 3600) * 1000),
      recordsAcus: project !== 'infra',
      hidden: scenarios.includes('hidden'),
    });
    play(session, scenarios, random);
    return session;
  });
}

function play(session: Conversation, scenarios: Scenario[], random: Random): void {
  const work = (steps: number) => {
    for (let step = 0; step < steps; step++) session.reply('', random(90, 700), [ordinaryTool(random)]);
  };
  const turn = (prompt: string, scenario?: () => void) => {
    session.prompt(prompt);
    work(random(3, 7));
    scenario?.();
    work(random(3, 12));
    session.reply('That is done, and the tests pass.', random(60, 240));
    session.wait(random(20, 150));
  };
  const runTests = (command: string, lines: number) => {
    const result = numberedLines(lines, (line) => `[debug] case ${line}: waiting for the mock gateway, attempt 1 of 3`);
    const use = { name: 'exec', arguments: { command }, result, exitCode: 1 };
    session.reply('I will run the tests to see the failure.', 140, [use]);
  };
  const explore = () => {
    const [task, result] = ['Find every place that depends on this.', 'Seven files depend on it, all under src/.'];
    const play = () => {
      session.prompt(task);
      work(random(9, 16));
      session.reply(result, 200);
    };
    const use = { name: 'run_subagent', arguments: { task }, result, subagent: { profile: 'explore', play } };
    session.reply('I will have a subagent look through the code.', 180, [use]);
  };

  turn(`${session.plan.title}.`, () => scenarios.includes('large-result') && runTests('npm test -- --verbose', 2400));
  if (scenarios.includes('long-pause')) session.wait(47 * 60);
  for (const prompt of FOLLOW_UPS.slice(0, scenarios.length > 0 ? 2 : random(1, 3))) turn(prompt);
  if (scenarios.includes('repeats')) {
    turn('It still fails for me.', () => [1, 2, 3, 4].map(() => runTests('npm test', 160)));
  }
  if (scenarios.includes('revert')) session.reverted(() => turn('Try rewriting it from scratch.'));
  if (scenarios.includes('subagent')) turn('What else could this break?', explore);
  if (scenarios.includes('compaction')) session.compact(`The task so far: ${session.plan.title}.`);
  if (scenarios.length > 0) turn(FOLLOW_UPS[2] ?? '');
}

function ordinaryTool(random: Random): ToolUse {
  const name = FILES[random(0, FILES.length - 1)];
  const [path, mark] = [`src/${name}.ts`, random(100, 99_999)];
  const code = (lines: number) => numberedLines(lines, (line) => `export const ${name}${line} = load(${mark + line});`);
  const tools: ToolUse[] = [
    { name: 'read', arguments: { file_path: path }, result: code(random(20, 110)) },
    { name: 'read', arguments: { file_path: path }, result: code(random(10, 60)) },
    { name: 'grep', arguments: { pattern: `${name}${mark}`, path: 'src' }, result: code(random(2, 12)) },
    { name: 'edit', arguments: { file_path: path, new_string: code(random(1, 6)) }, result: `Edited ${path}` },
    { name: 'exec', arguments: { command: `npm test -- ${name}` }, result: `${random(4, 60)} passed in ${mark} ms` },
  ];
  return tools[random(0, tools.length - 1)] as ToolUse;
}

function numberedLines(count: number, line: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');
}
