// The main process reads this machine's usage. A bundle has no wasm file beside it, so it brings the bytes itself.

import { join } from 'node:path';
import { readLedger } from 'devin-ledger/node';
import wasm from 'devin-ledger/wasm';
import { app, BrowserWindow, ipcMain } from 'electron';

ipcMain.handle('usage', async () => {
  const ledger = await readLedger({ wasm });
  try {
    return ledger.report({ by: 'session' });
  } finally {
    ledger.dispose();
  }
});

app.whenReady().then(() => {
  const webPreferences = { preload: join(app.getAppPath(), 'dist', 'preload.js'), sandbox: true };
  return new BrowserWindow({ webPreferences }).loadFile('index.html');
});
app.on('window-all-closed', () => app.quit());
