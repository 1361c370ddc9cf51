// Loaded before the product: lists the folder NFS_MOUNT as a network mount. With NFS_IS_DEAD, touching it never returns.

import fs from 'node:fs';

const { NFS_MOUNT, NFS_IS_DEAD } = process.env;

for (const name of ['lstatSync', 'statSync', 'openSync', 'readdirSync', 'readFileSync', 'realpathSync']) {
  const real = fs[name];
  const standIn = (path, ...rest) => {
    if (path === '/proc/self/mounts') return `server:/export ${NFS_MOUNT} nfs4 rw 0 0\n`;
    if (NFS_IS_DEAD && String(path).startsWith(NFS_MOUNT)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return real(path, ...rest);
  };
  fs[name] = Object.assign(standIn, real);
}
