import type { Amount } from "./Amount.js";
import type { AnyOf } from "./AnyOf.js";
import type { NotifyCommand } from "./NotifyCommand.js";
import type { OnError } from "./OnError.js";
import type { Period } from "./Period.js";
/**
 * A limit on usage: exactly one of `acu`, `usd` and `tokens`.
 */
export type Budget = {
    /**
     * What to call it in reports.
     */
    name?: string;
    /**
     * The most ACUs that may be used.
     */
    acu?: Amount;
    /**
     * The most dollars that may be used, estimates included.
     */
    usd?: Amount;
    /**
     * The most tokens that may be used, of all kinds together.
     */
    tokens?: Amount;
    /**
     * The limit is for the current day, week, month or cycle. Default: `month`, unless `since` or `until` is given.
     */
    period?: Period;
    /**
     * In place of a period: the first day, as `YYYY-MM-DD`.
     */
    since?: string;
    /**
     * In place of a period: the last day, which is included.
     */
    until?: string;
    /**
     * Counts only this project, with its subfolders and git worktrees: its key, its label or its folder's name.
     */
    project?: string;
    /**
     * Several values of `project`, any of which may match.
     */
    projects?: AnyOf;
    /**
     * Counts only the model with this exact id.
     */
    model?: string;
    /**
     * Several values of `model`, any of which may match.
     */
    models?: AnyOf;
    /**
     * Counts only this person: a name given at export, or `(local)`.
     */
    person?: string;
    /**
     * Several values of `person`, any of which may match.
     */
    people?: AnyOf;
    /**
     * Counts only this repository: its key, the end of that, or a folder in it.
     */
    repo?: string;
    /**
     * Several values of `repo`, any of which may match.
     */
    repos?: AnyOf;
    /**
     * Counts only this branch.
     */
    branch?: string;
    /**
     * Several values of `branch`, any of which may match.
     */
    branches?: AnyOf;
    /**
     * Counts only this one of the `groups` of the settings.
     */
    group?: string;
    /**
     * Several values of `group`, any of which may match.
     */
    groups?: AnyOf;
    /**
     * Whether the limit is for each session by itself.
     */
    perSession?: boolean;
    /**
     * Whether the hook and the runner stop Devin once it is spent.
     */
    enforce?: boolean;
    /**
     * What an enforced budget does when usage or the budget itself cannot be read. Default: `block`.
     */
    onError?: OnError;
    /**
     * A command that runs once a period for each `warnAt` threshold that is reached, with JSON on its stdin.
     */
    notify?: NotifyCommand;
    /**
     * Percentages of the limit. They are fractions if any is below 1 and none is above 2. Default: 80 and 100.
     */
    warnAt?: Array<Amount>;
};
