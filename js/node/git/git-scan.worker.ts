// The child process that remote.ts starts. It writes a line of JSON for each requested folder.

import { readFileSync } from 'node:fs';
import { writeAll } from '../write.js';
import { Disk } from './disk.js';
import type { ScanRequest } from './remote.js';
import { FolderScanner } from './scan.js';

const { folders, need, knownConfigs }: ScanRequest = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const scanner = new FolderScanner(new Disk(), need, () => knownConfigs);
for (const folder of folders) writeAll(1, Buffer.from(`${JSON.stringify(scanner.scan(folder) ?? null)}\n`));
