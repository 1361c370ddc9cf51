// The process that distant.ts starts. It writes a line for each folder of its errand.

import { readFileSync } from 'node:fs';
import { writeAll } from '../write.js';
import { Disk } from './disk.js';
import type { Errand } from './distant.js';
import { Look } from './look.js';

const { folders, need, knownConfigs }: Errand = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const look = new Look(new Disk(), need, () => knownConfigs);
for (const folder of folders) writeAll(1, Buffer.from(`${JSON.stringify(look.at(folder) ?? null)}\n`));
