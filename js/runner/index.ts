// `devin-ledger/runner`: runs the Devin CLI.
export {};
