// Detects remote mounts, such as network and FUSE file systems. Any access to a dead one blocks for ever.

import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'node:path';
import { quietly } from '../files.js';

const REMOTE_TYPES = /^(nfs|cifs|smb|fuse|9p|afs|ceph|autofs|davfs|lustre|gpfs|virtiofs|vboxsf|drvfs)/;

/** Returns a function that gives a path's remote mount, if any. The home folder's mount is assumed to work. */
export function remoteMounts(): (path: string) => string | undefined {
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
  const remote = lines.flatMap((line) => {
    const [, folder = '/', type = ''] = line.split(' ');
    const unescaped = () => folder.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
    return folder !== '/' && REMOTE_TYPES.test(type) ? [unescaped()] : [];
  });
  remote.sort((one, other) => other.length - one.length);
  return (path) => remote.find((mount) => path.startsWith(mount) && (path[mount.length] ?? '/') === '/');
}
