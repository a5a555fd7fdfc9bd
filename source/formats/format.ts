import type {Game} from '../engine/game';
import {fail, ok, type Result} from '../engine/result';
import {plural} from '../engine/text';
import type {Match} from '../match/match';
import type {Challenge} from '../match/race';
import {type Clues, cluesOf, hidden, unknownCount} from '../solver/clues';

/** A source is the input to read: a typed line, or a file, which also has bytes and a path. */
export type Source = {
	readonly text: string;
	readonly bytes?: Uint8Array;
	readonly path?: string;
	/** This comes from `--mines`, for a position that does not state its own count. */
	readonly mineCount?: number;
	/** A position with no count at all is then read as one whose count is unknown, and is not refused. */
	readonly mayLackCount?: boolean;
};

/** A position is what a player sees, without the mines. `wantsHint` says that the input asked for a hint. */
export type Position = Clues & {readonly seals: Uint8Array; readonly wantsHint?: boolean};

/** In a lost game, the mine that went off is hidden again. */
export function positionOf(game: Game): Position {
	const clues = cluesOf(game);
	if (game.hit !== undefined) clues.numbers[game.hit] = hidden;
	return {...clues, seals: game.seals};
}

/** `--mines` must agree with the count that the input states, unless one of the two is unknown. */
export function reconcileMineCount(
	{mineCount: given}: Source,
	stated: number,
	holder: 'code' | 'file',
): Result<number> {
	if (given === undefined) return ok(stated);
	if (given === stated || given === unknownCount || stated === unknownCount) return ok(given);
	const claim = holder === 'code' ? `holds ${plural(stated, 'mine')}` : `says ${stated}`;
	return fail('mine-count', `--mines says ${given}, and the ${holder} ${claim}.`);
}

type Reads<Holds, Value> = {readonly holds: Holds; read(source: Source): Result<Value>};

export type Format = {
	/** The name is worded to fit in a sentence, as "a save code" does. */
	readonly name: string;
	/** `perhaps` counts only if no format is sure. It picks the reader with the most helpful error. */
	recognise(source: Source): 'surely' | 'perhaps' | undefined;
} & (
	| Reads<'board', Game>
	| Reads<'recording', Match>
	| Reads<'position', Position>
	| Reads<'challenge', Challenge>
	| {readonly holds: 'sitting'}
);
