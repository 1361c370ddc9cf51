import type { Command } from 'commander';

export function addSessionCommand(_program: Command): void {}
