// Tells the folders that are on a network or another program's file system. Once that dies, touching one never returns.

import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'node:path';
import { quietly } from '../files.js';

const DISTANT_TYPES = /^(nfs|cifs|smb|fuse|9p|afs|ceph|autofs|davfs|lustre|gpfs|virtiofs|vboxsf|drvfs)/;

/** Gives the mount that a path is on, if that could hang. The home folder's cannot, or nothing would have started. */
export function distantMounts(): (path: string) => string | undefined {
  const mountOf = process.platform === 'win32' ? driveOf : process.platform === 'darwin' ? volumeOf : linuxMounts();
  const home = mountOf(homedir());
  return (path) => {
    const mount = mountOf(path);
    return mount === home ? undefined : mount;
  };
}

function driveOf(path: string): string {
  return parse(path).root.toLowerCase().replaceAll('/', '\\');
}

function volumeOf(path: string): string | undefined {
  return /^(\/(Volumes|net|Network)|\/Users\/[^/]+\/Library\/CloudStorage)\/[^/]+/.exec(path)?.[0];
}

function linuxMounts(): (path: string) => string | undefined {
  const lines = quietly(() => readFileSync('/proc/self/mounts', 'utf8'))?.split('\n') ?? [];
  const distant = lines.flatMap((line) => {
    const [, folder = '/', type = ''] = line.split(' ');
    const unescaped = () => folder.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
    return folder !== '/' && DISTANT_TYPES.test(type) ? [unescaped()] : [];
  });
  distant.sort((one, other) => other.length - one.length);
  return (path) => distant.find((mount) => path.startsWith(mount) && (path[mount.length] ?? '/') === '/');
}
