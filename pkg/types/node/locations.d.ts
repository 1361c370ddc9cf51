/** What the locations depend on. */
export interface System {
    platform: string;
    home: string;
    env: Record<string, string | undefined>;
}
export declare function thisSystem(): System;
/** Every place that is read when no path is given, whether or not it exists. */
export declare function defaultLocations(system?: System): string[];
/** Where `devin_request` has Devin export its transcripts. */
export declare function runExportFolder(system?: System): string;
export declare function configPath(system?: System): string;
export declare function codeburnConfigPath(system?: System): string;
/** Where Devin caches what its server says of the account. */
export declare function devinCacheFolder(system?: System): string;
export declare function cacheFolder(system?: System): string;
export declare function stateFolder(system?: System): string;
