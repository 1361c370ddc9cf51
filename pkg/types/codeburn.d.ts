import type { ProviderUsage, SessionSource } from './generated/types.js';
export type { SessionSource };
export type ProviderCall = ProviderUsage & {
    userMessage: string;
};
export interface SessionParser {
    parse(): AsyncGenerator<ProviderCall>;
}
export interface DevinProvider {
    name: 'devin';
    displayName: 'Devin';
    modelDisplayName(model: string): string;
    toolDisplayName(tool: string): string;
    discoverSessions(): Promise<SessionSource[]>;
    createSessionParser(source: SessionSource, seenKeys: Set<string>): SessionParser;
}
export declare function createDevinProvider(cliDir?: string): DevinProvider;
