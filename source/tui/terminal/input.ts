import type {Button} from '../../match/buttons';
import type {Direction} from '../look/geometry';

/** `x` and `y` count from 0. `isModified` is Ctrl or Alt. */
export type Pointer = {
	readonly type: 'pointer';
	readonly isModified: boolean;
	readonly shift: boolean;
	readonly x: number;
	readonly y: number;
} & (
	| {readonly event: 'press' | 'drag' | 'release'; readonly button: Button}
	| {readonly event: 'wheel'; readonly way: Direction}
	| {readonly event: 'hover'}
);

/** Its name is its character, or a word like `space`, `up`, `shift+up`, `enter`, `ctrl+c`, `alt+b` or `f2`. */
export type Key = {readonly type: 'key'; readonly name: string};

export type Input =
	| Key
	| Pointer
	| {readonly type: 'paste'; readonly text: string}
	// The window has got the focus.
	| {readonly type: 'focus'}
	// The last Esc was no key after all, but the start of a sequence that came late. The store undoes it.
	| {readonly type: 'not-escape'};

export const keyOf = (input: Input): string | undefined => (input.type === 'key' ? input.name : undefined);
