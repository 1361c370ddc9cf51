import { contextBridge, ipcRenderer } from 'electron';

contextBridge.exposeInMainWorld('readUsage', () => ipcRenderer.invoke('usage'));
