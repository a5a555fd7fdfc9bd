import {groupBy, sumOf} from '../../engine/collections';
import {type BoardFilter, boardName, isOneOff, matchesBoard} from '../../match/stats/boards';
import type {DetailedKindStats} from '../../match/stats/kind-details';
import type {Stats} from '../../match/stats/stats';
import type {Learning} from '../course/learner';
import type {Pattern} from '../proof/proof';
import {type PacedGame, type PaceProgress, paceProgressOf} from './pace-trend';
import type {Losses, Skill} from './skills';

export type BoardProgress = {readonly board: string; readonly isOneOff: boolean; readonly pace: PaceProgress | null};

/** This is the data of the stats page. `losses` is from the latest games, and `patterns` from those and drills. */
export type Progress = {
	readonly kinds: readonly DetailedKindStats[];
	readonly daily: Stats['daily'];
	readonly losses: Losses;
	readonly patterns: readonly Skill[];
	readonly weakest: Pattern | null;
	readonly learning: Learning;
	readonly pace: PaceProgress | null;
	/** This names the board that is shown first. */
	readonly board: string | null;
	readonly boards: readonly BoardProgress[];
};

export function boardsOf(kinds: readonly DetailedKindStats[], paced: readonly PacedGame[]): BoardProgress[] {
	const pacedByBoard = groupBy(paced, boardName);
	return [...groupBy(kinds, ({board}) => board)].map(([board, own]) => {
		const games = sumOf(own, kind => kind.games);
		const pace = paceProgressOf(pacedByBoard.get(board) ?? []);
		return {board, isOneOff: own.some(kind => isOneOff(kind, games)), pace};
	});
}

export const kindsOn = ({kinds}: Progress, board: string | null): DetailedKindStats[] =>
	kinds.filter(kind => kind.board === board);

/** Leaves out all other kinds, and their boards. */
export function narrowedTo(progress: Progress, kinds: readonly DetailedKindStats[]): Progress {
	const boards = progress.boards.filter(({board}) => kinds.some(kind => kind.board === board));
	const first = boards.find(({board}) => board === progress.board) ?? boards[0];
	return {...progress, kinds, boards, board: first?.board ?? null, pace: first?.pace ?? null};
}

export function filteredByBoard(progress: Progress, filter?: BoardFilter): Progress {
	if (!filter) return progress;
	const kinds = progress.kinds.filter(kind => matchesBoard(kind, filter));
	return narrowedTo(progress, kinds);
}

/**
 * Returns the kinds that are summed up as "other boards": those played once and not asked for, if there are several.
 */
export function otherBoardKinds({kinds, boards, board: first}: Progress, askedFor?: BoardFilter): DetailedKindStats[] {
	const oneOffs = new Set(boards.flatMap(({board, isOneOff}) => (isOneOff && board !== first ? board : [])));
	const others = kinds.filter(kind => oneOffs.has(kind.board) && !(askedFor && matchesBoard(kind, askedFor)));
	return others.length > 1 ? others : [];
}
