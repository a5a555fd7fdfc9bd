import type {Game} from '../engine/game';
import type {Result} from '../engine/result';
import type {Match} from '../match/match';
import type {Clues} from '../solver/clues';

/** A source is the input to read: a typed line, or a file, which also has bytes and a path. */
export type Source = {
	readonly text: string;
	readonly bytes?: Uint8Array;
	readonly path?: string;
	/** This comes from `--mines`, for a position that does not state its own count. */
	readonly mineCount?: number;
};

/** A position is what a player sees, without the mines. `wantsHint` says that the input asked for a hint. */
export type Position = Clues & {readonly seals: Uint8Array; readonly wantsHint?: boolean};

type Reads<Holds, Value> = {readonly holds: Holds; read(source: Source): Result<Value>};

export type Format = {
	/** The name is worded to fit in a sentence, as "a save code" does. */
	readonly name: string;
	/** `perhaps` counts only if no format is sure. It picks the reader with the most helpful error. */
	recognise(source: Source): 'surely' | 'perhaps' | undefined;
} & (Reads<'board', Game> | Reads<'recording', Match> | Reads<'position', Position> | {readonly holds: 'sitting'});
