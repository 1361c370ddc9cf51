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
/** The user's own config files of git. */
export declare function gitConfigPaths(system?: System): string[];
export declare function archiveFolder(system?: System): string;
export declare function systemdUserFolder(system?: System): string;
/** Where the readings of the quota are kept. */
export declare function keptQuotaPath(system?: System): string;
/** Where what `budget allow` grants is recorded. */
export declare function grantsPath(system?: System): string;
export declare function sentAlertsPath(system?: System): string;
/** Has a file for each run that an enforced budget may bind. */
export declare function budgetedRunsFolder(system?: System): string;
/** An empty file, whose time is that of the hook's last run. */
export declare function hookRunPath(system?: System): string;
/** The user's config file of Devin itself. */
export declare function devinConfigPath(system?: System): string;
