// Writes the licence notices of the crates and packages that are compiled into pkg/.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';

interface Component {
  name: string;
  version: string;
  license: string;
  folder: string;
}

const PREFACE = `pkg/ holds code of these projects, under their licences.
It also holds SQLite and the IANA time zone database, which are in the public domain.`;

export function writeNotices(bundledFiles: string[]): void {
  const usersOfText = new Map<string, string[]>();
  for (const { name, version, license, folder } of [...crates(), ...packages(bundledFiles)]) {
    const texts = licenceTexts(folder);
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`]) {
      usersOfText.set(text, [...(usersOfText.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const sections = [...usersOfText].map(([text, users]) => `${users.join(', ')}\n\n${text}`);
  writeFileSync('pkg/THIRD-PARTY-NOTICES.txt', `${[PREFACE, ...sections].join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
}

function crates(): Component[] {
  const cargo = (...args: string[]) => execaSync('scripts/with-toolchain', ['cargo', ...args, '--locked']).stdout;
  const linked = cargo('tree', '--target=wasm32-unknown-unknown', '--edges=normal,no-proc-macro', '--prefix=none');
  const all: (Component & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo('metadata', '--format-version=1'),
  ).packages;
  return all
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function packages(bundledFiles: string[]): Component[] {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const read = (folder: string) => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder });
  return [...folders].sort().map(read);
}

function licenceTexts(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^(licen[sc]e|copying|copyright|notice)/i.test(name));
  const files = names.sort().map((name) => join(folder, name));
  return files
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim());
}
