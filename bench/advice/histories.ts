// Made-up histories of ordinary work with one waste planted in them, and the same histories with that waste mended.

import { Conversation, type ToolUse } from '../../js/demo/conversation.js';
import { type Random, seeded } from '../../js/demo/random.js';
import { setupOf, skillNames } from '../../js/demo/setup.js';
import type { AdviceKind } from '../../js/generated/types.js';

/** Dollars per million tokens. */
export const PRICES = { input: 3, output: 15, cacheRead: 0.3 };
export const MODELS = ['first-model', 'second-model'] as const;
export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

const ORDINARY_SESSIONS = 8;
const PLANTED_SESSIONS = 4;
const TURNS = 4;
const WORDS = 'const row = await load(key); if (!row) return null; '.repeat(4000);

interface Stage {
  /** The conversation that is being played. */
  session: Conversation;
  /** How strong the waste is. */
  amount: number;
  /** Whether the advice was followed, as its assumption describes. */
  isMended: boolean;
  turn: number;
  /** Draws the same numbers whether or not the waste is mended. */
  random: Random;
  model: string;
  /** Makes ordinary calls. */
  work(calls: number): void;
  use(...tools: ToolUse[]): void;
  /** Goes on in a new session. */
  startOver(): void;
}

interface Waste {
  /** For each size. */
  amounts: [number, number, number];
  /** The advice must have this in its subject or its names. */
  subject: string;
  setup?(amount: number, isMended: boolean): Parameters<typeof setupOf>[0];
  /** Is played in the middle of each turn. */
  play?(stage: Stage): void;
}

const text = (tokens: number) => WORDS.slice(0, Math.round(tokens * 3.7));
const exec = (command: string, tokens: number, exitCode = 0) => ({
  name: 'exec',
  arguments: { command },
  result: text(tokens),
  exitCode,
});
const read = (path: string, tokens: number) => ({ name: 'read', arguments: { file_path: path }, result: text(tokens) });
const each = (names: string[], length: number) => Object.fromEntries(names.map((name) => [name, length]));

/** A miss in the last `amount` turns. */
function missing(cause: (stage: Stage) => void, subject: string = MODELS[0]): Waste {
  return {
    amounts: [1, 2, 3],
    subject,
    play: (stage) => stage.turn >= TURNS - stage.amount && !stage.isMended && cause(stage),
  };
}

export const WASTES: Record<AdviceKind, Waste> = {
  'large-output': {
    amounts: [5000, 10_000, 25_000],
    subject: 'cargo build',
    play({ amount, isMended, turn, random, use }) {
      const tokens = (amount * random(90, 130)) / 100;
      if (turn % 2 === 0)
        use(exec('cd core && cargo build --verbose', isMended ? 1000 : tokens), read(`notes-${random(1, 1e6)}`, 300));
    },
  },
  'repeated-read': {
    amounts: [1200, 2200, 3200],
    subject: 'src/schema.ts',
    play({ amount, isMended, turn, random, use }) {
      const [file, other] = [read('src/schema.ts', amount), read(`src/other-${random(1, 1e6)}.ts`, 500)];
      use(other, ...(turn === 0 ? [file] : isMended ? [] : [file, file]));
    },
  },
  'large-rules': {
    amounts: [5000, 10_000, 20_000],
    subject: '/work/AGENTS.md',
    setup: (amount, isMended) => ({ rules: { '/work/AGENTS.md': amount * (isMended ? 1.85 : 3.7) } }),
  },
  'unused-skills': {
    amounts: [15, 25, 40],
    subject: 'audit-api',
    setup: (amount, isMended) => ({ skills: each(skillNames(isMended ? 0 : amount), 600) }),
  },
  'unused-tools': {
    amounts: [8, 20, 50],
    subject: 'tracker',
    setup: (amount, isMended) => ({
      tools: each(
        Array.from({ length: isMended ? 0 : amount }, (_, index) => `mcp__tracker__tool${index}`),
        1200,
      ),
    }),
  },
  'miss-after-pause': missing(({ session }) => session.wait(1800)),
  'miss-after-resume': missing(({ session }) => resume(session)),
  'miss-after-model-switch': missing((stage) => {
    stage.model = stage.model === MODELS[0] ? MODELS[1] : MODELS[0];
    stage.session.loseCache();
  }, MODELS[1]),
  'long-context': {
    amounts: [30, 45, 70],
    subject: MODELS[0],
    play(stage) {
      for (let call = 0; call < stage.amount; call++) {
        const { input = 0, cacheRead = 0 } = stage.session.messages.findLast(({ reply }) => reply)?.reply?.tokens ?? {};
        if (stage.isMended && input + cacheRead >= 150_000) stage.startOver();
        stage.work(1);
      }
    },
  },
  'failing-loop': {
    amounts: [5, 8, 14],
    subject: 'pytest',
    play({ amount, isMended, turn, use }) {
      if (turn % 2 === 0) return;
      for (let run = 0; run < (isMended ? 2 : amount); run++) use(exec('python -m pytest -x', 600, 1));
    },
  },
  'reverted-work': {
    amounts: [5, 10, 25],
    subject: MODELS[0],
    play({ session, amount, isMended, turn, use }) {
      if (turn !== 2 || isMended) return;
      session.reverted(() => {
        session.prompt('Try it another way.');
        for (let call = 0; call < amount; call++) use(read(`src/try-${call}.ts`, 700));
      });
    },
  },
};

/** They have a little waste of their own: now and then a pause, a short revert or two failures. */
export function ordinarySessions(seed: number): Conversation[] {
  const play = ({ session, random, use }: Stage) => {
    const mishap = random(1, 40);
    if (mishap === 1) session.wait(900);
    if (mishap === 2) session.reverted(() => use(read('src/wrong.ts', 900)));
    if (mishap > 32) for (const exitCode of [1, 1, 0]) use(exec('npm run lint', 300, exitCode));
  };
  return Array.from({ length: ORDINARY_SESSIONS }, (_, number) =>
    sessionsOf(`ordinary-${number}`, seed * 100 + number, { play }, 0, false),
  ).flat();
}

export function plantedSessions(kind: AdviceKind, size: Size, seed: number, isMended: boolean): Conversation[] {
  const [waste, amount] = [WASTES[kind], WASTES[kind].amounts[SIZES.indexOf(size)] ?? 0];
  return Array.from({ length: PLANTED_SESSIONS }, (_, number) =>
    sessionsOf(`planted-${number}`, seed * 100 + 50 + number, waste, amount, isMended),
  ).flat();
}

/** Worked out from the played calls, without the ledger. */
export function dollarsOf(sessions: Conversation[]): number {
  const counts = sessions.flatMap(({ messages }) => [...new Set(messages.flatMap(({ reply }) => reply?.tokens ?? []))]);
  const dollars = counts.map(
    (it) => it.input * PRICES.input + it.output * PRICES.output + it.cacheRead * PRICES.cacheRead,
  );
  return dollars.reduce((sum, each) => sum + each, 0) / 1e6;
}

/** One session, or several if it is started over. */
function sessionsOf(id: string, seed: number, waste: Pick<Waste, 'setup' | 'play'>, amount: number, isMended: boolean) {
  const [random, played] = [seeded(seed), [] as Conversation[]];
  // Real texts have from about 3 to 4.5 characters a token, and the ledger is not told which.
  const tokensIn = ({ length }: string) => Math.ceil(length / (3 + seeded(length + seed)(0, 15) / 10));
  const begin = () => {
    const setup = setupOf(waste.setup?.(amount, isMended) ?? {});
    const texts = [...setup.messages, ...setup.tools.map((tool) => JSON.stringify(tool))];
    const tokens = texts.reduce((sum, each) => sum + tokensIn(each), 0);
    const plan = {
      title: id,
      project: 'api',
      model: MODELS[0],
      start: new Date(Date.UTC(2026, 5, 1)),
      recordsAcus: false,
    };
    const session = new Conversation({ ...plan, id: `${id}-${played.length}`, setup: { ...setup, tokens }, tokensIn });
    played.push(session);
    return session;
  };
  const stage: Stage = {
    session: begin(),
    amount,
    isMended,
    turn: 0,
    random,
    model: MODELS[0],
    use: (...tools) => stage.session.reply('', 150, tools, stage.model),
    work(calls) {
      for (let call = 0; call < calls; call++) {
        const tools = Array.from({ length: random(1, 10) > 8 ? 3 : 1 }, () => ordinaryTool(random));
        stage.session.reply('', random(60, 600), tools, stage.model);
      }
    },
    startOver() {
      stage.session.reply('', 2000);
      stage.session = begin();
      stage.session.prompt(text(20_000));
    },
  };
  for (; stage.turn < TURNS; stage.turn++) {
    stage.session.prompt(text(random(10, 200)));
    stage.work(random(2, 5));
    waste.play?.(stage);
    stage.work(random(2, 6));
    stage.session.reply('Done.', random(60, 300), [], stage.model);
    stage.session.wait(random(10, 200));
  }
  return played;
}

function ordinaryTool(random: Random): ToolUse {
  const path = `src/file-${random(1, 200)}.ts`;
  const tools = [
    read(path, random(200, 2500)),
    { name: 'grep', arguments: { pattern: 'load' }, result: text(random(20, 600)) },
    { name: 'edit', arguments: { file_path: path }, result: text(random(10, 150)) },
    exec('npm test', random(30, 1200)),
  ];
  return tools[random(0, tools.length - 1)] as ToolUse;
}

/** Stores the conversation again under a new root, as Devin does when it is resumed. */
function resume(session: Conversation): void {
  const { chain, messages } = session;
  session.wait(7200);
  session.tip = null;
  for (const message of chain) {
    messages.push({ ...message, id: messages.length, parent: session.tip });
    session.tip = messages.length - 1;
  }
}
