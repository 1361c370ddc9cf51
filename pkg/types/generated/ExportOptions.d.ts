import type { AnyOf } from "./AnyOf.js";
import type { Omission } from "./Omission.js";
import type { Time } from "./Time.js";
import type { UsageSource } from "./UsageSource.js";
/**
 * Whose export it is, and which calls go into it.
 */
export type ExportOptions = {
    /**
     * The name that `people` shows. Calls that come from another export keep theirs.
     */
    as: string;
    /**
     * The first day, as `YYYY-MM-DD` or `YYYYMMDD`.
     */
    since?: string;
    /**
     * The last day, which is included.
     */
    until?: string;
    /**
     * The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
     */
    now?: Time;
    /**
     * The IANA zone of those days.
     */
    timezone?: string;
    /**
     * A project's key, its label or its folder's name.
     */
    project?: string;
    /**
     * Several values of `project`, any of which may match.
     */
    projects?: AnyOf;
    /**
     * A model's exact id.
     */
    model?: string;
    /**
     * Several values of `model`, any of which may match.
     */
    models?: AnyOf;
    /**
     * A name given at an earlier export, or `(local)`.
     */
    person?: string;
    /**
     * Several values of `person`, any of which may match.
     */
    people?: AnyOf;
    /**
     * A repository, as a report takes it.
     */
    repo?: string;
    /**
     * Several values of `repo`, any of which may match.
     */
    repos?: AnyOf;
    /**
     * A branch's name.
     */
    branch?: string;
    /**
     * Several values of `branch`, any of which may match.
     */
    branches?: AnyOf;
    /**
     * The name of a group of the settings.
     */
    group?: string;
    /**
     * Several values of `group`, any of which may match.
     */
    groups?: AnyOf;
    /**
     * Which inputs usage is taken from. Default: `all`.
     */
    source?: UsageSource;
    /**
     * What to leave out for these calls. An earlier export keeps what it has.
     */
    omit?: Array<Omission>;
    /**
     * Rewrites an earlier export of version 1 as version 2, which older releases cannot read.
     */
    upgrade?: boolean;
};
