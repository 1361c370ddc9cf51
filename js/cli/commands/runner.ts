import type { Command } from 'commander';

export function addRunnerCommands(_program: Command): void {}
