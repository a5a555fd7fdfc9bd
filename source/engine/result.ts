import {quote} from './text';

type MoveCause = 'not-a-cell' | 'off-board' | 'over' | 'hidden' | 'sealed' | 'unsealed' | 'open';
type BoardCause = 'size' | 'mine-count' | 'unplayable' | 'impossible' | 'no-board';
type TextCause = 'empty' | 'not-hex' | 'too-few' | 'cut-off' | 'too-large' | 'malformed' | 'newer' | 'wrong-format';
type FileCause = 'missing' | 'file' | 'occupied' | 'open-elsewhere';
type RequestCause = 'usage' | 'unknown' | 'not-now' | 'no-such-game';

export type Cause = MoveCause | BoardCause | TextCause | FileCause | RequestCause;

/**
 * `cause` is for code to branch on, and `message` for the player to read. `quotedInput` is the input that the message
 * quotes, so that a caller does not quote it again.
 */
export type Failure = {
	readonly ok: false;
	readonly cause: Cause;
	readonly message: string;
	readonly quotedInput?: string;
};
export type Result<T> = {readonly ok: true; readonly value: T} | Failure;

export const ok = <T>(value: T): Result<T> => ({ok: true, value});
export const fail = (cause: Cause, message: string): Failure => ({ok: false, cause, message});

/** A failure whose message starts with the input in quotes, as in `"Z9" is off the board.` */
export function failQuoting(cause: Cause, input: string, rest: string): Failure {
	const quotedInput = quote(input);
	return {...fail(cause, `${quotedInput} ${rest}`), quotedInput};
}

export const malformed = (message: string): Failure => fail('malformed', message);

export const mapResult = <T, U>(result: Result<T>, change: (value: T) => U): Result<U> =>
	result.ok ? ok(change(result.value)) : result;

/** Chains a step that can fail itself, and passes an earlier failure through. */
export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
	result.ok ? next(result.value) : result;
