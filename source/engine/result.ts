/** `cause` is for code to branch on, `message` for the player to read. */
export type Failure = {readonly ok: false; readonly cause: string; readonly message: string};
export type Result<T> = {readonly ok: true; readonly value: T} | Failure;

export const ok = <T>(value: T): Result<T> => ({ok: true, value});
export const fail = (cause: string, message: string): Failure => ({ok: false, cause, message});
