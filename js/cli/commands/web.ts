import type { Command } from 'commander';

export function addWebCommand(_program: Command): void {}
