export type RunWarning = {
    code: string;
    message: string;
};
