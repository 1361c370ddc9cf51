#!/usr/bin/env node
// Stands in for the Devin CLI. STAND_IN_VERSION=older makes it a build from before 3000.4.16.

import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { call, stepV14, stepV17, transcript, userStep } from '../../support/records.js';
import { FLAGS, helpOf, misuse, parseArguments } from './arguments.js';
import { linger, loadSession, log, newestSession, newSession, saveSession, scriptOf } from './world.js';

const version = process.env.STAND_IN_VERSION ?? 'current';
const args = process.argv.slice(2);

if (args[0] === 'acp') {
  log({ args, cwd: process.cwd() });
  (await import('./acp.js')).serve(parseArguments(args.slice(1), FLAGS.acp).flags);
} else if (args[0] === '--help') {
  console.log(helpOf(version));
} else if (args.length === 0 || (args[0] === '--resume' && args.length === 2)) {
  await (await import('./interactive.js')).converse(args[1]);
} else {
  await print();
}

async function print() {
  const file = args.includes('--prompt-file') ? args[args.indexOf('--prompt-file') + 1] : undefined;
  const prompt = file ? readFileSync(file, 'utf8') : args.at(-1);
  const found = {
    files: readdirSync('.'),
    promptMode: file && statSync(file).mode & 0o777,
    stdin: readFileSync(0, 'utf8'),
  };
  log({ args, cwd: process.cwd(), env: process.env, prompt, ...found });

  const { flags, words } = parseArguments(args, FLAGS[version]);
  if (flags['--print'] !== true || words.length !== (file ? 0 : 1)) misuse('unexpected argument: give one prompt');
  if (flags['--resume'] === true || (flags['--resume'] && flags['--continue'])) misuse('unexpected argument --resume');
  const session = open(flags);
  const script = scriptOf(prompt);
  process.stdout.write(script.early ?? '');
  await linger(script);
  if (script.spend) await (await import('./spend.js')).spend(session, prompt, script.spend);
  if (script.shell) execSync(script.shell);
  if (script.crash) process.kill(process.pid, script.crash);
  while (script.flood) await new Promise((resolve) => process[script.flood].write('x'.repeat(65_536), resolve));

  const made = (script.calls ?? (script.spend ? [] : [{}])).map((fields) =>
    call({ id: undefined, time: new Date().toISOString(), ...fields }),
  );
  const steps = made.map(version === 'older' ? stepV14 : stepV17);
  if (script.turn !== false)
    session.steps.push(userStep(script.reworded ?? prompt, new Date().toISOString()), ...steps);
  if (script.nudged) session.steps.push(userStep('Carry on.'), stepV17(call({ time: new Date().toISOString() })));
  saveSession(session);
  if (typeof flags['--export'] === 'string' && script.export !== false) {
    writeFileSync(flags['--export'], script.export ?? JSON.stringify(transcript(session.id, session.steps), null, 2));
  }
  process.stderr.write(script.stderr ?? '');
  if (script.sayFile) process.stdout.write(readFileSync(join(homedir(), script.sayFile)));
  else process.stdout.write((script.say ?? `You said: ${prompt}`).repeat(script.times ?? 1));
  process.exitCode = script.exit ?? 0;
  log({ ended: prompt });
}

function open(flags) {
  const checksTrust = (flags['--respect-workspace-trust'] ?? String(version === 'current')) !== 'false';
  const isTrusted = process.cwd().startsWith(join(homedir(), 'trusted'));
  if (existsSync(join(homedir(), 'logged-out'))) fail('stdout', 'Welcome to Devin!\nError: Login canceled');
  if (checksTrust && !isTrusted) fail('stderr', `Error: Refusing to run in an untrusted workspace: ${process.cwd()}`);
  if (flags['--model'] === 'no-such-model') fail('stderr', 'Error: Unknown model: no-such-model');
  if (!flags['--resume'] && !flags['--continue']) return newSession();
  const session = flags['--resume'] ? loadSession(flags['--resume']) : newestSession();
  return session ?? fail('stderr', `Error: No session found matching '${flags['--resume']}'`);
}

function fail(stream, text) {
  writeFileSync(process[stream].fd, `${text}\n`);
  process.exit(1);
}
