import type {Waste} from '../../../coach/pace/clicks';
import type {PlannedClick} from '../../../coach/pace/fewest-clicks';
import {type Pace, type Trip, wastedByCause} from '../../../coach/pace/pace';
import type {Saving} from '../../../coach/pace/savings';
import {columnOf, type Grid, neighboursAt, rowOf} from '../../../engine/grid';
import type {Verb} from '../../../engine/play';
import {duration} from '../../../match/sentences';
import {type Layer, type Picture, pictureOf, type Spot} from '../../board/picture';

// These functions mark on the board where a game's time and clicks went.

const onFadedBoard = (layers: readonly Layer[]): Picture => pictureOf(layers, true);

/** The meanings are short, so that all five fit a row of 80 columns. */
export const wasteLooks: Record<Waste, Omit<Layer, 'cells'>> = {
	'short chord': {spot: {tile: 'danger', glyph: 'c'}, meaning: 'lacks seals'},
	'spent chord': {spot: {tile: 'wrongSeal', glyph: 'n'}, meaning: 'nothing left'},
	'open cell': {spot: {tile: 'group', glyph: 'o'}, meaning: 'open cell'},
	'unused seal': {spot: {tile: 'given', glyph: 'u'}, meaning: 'unused seal'},
	stray: {spot: {tile: 'restart', glyph: 'x'}, meaning: 'stray'},
};

export function wastePicture(pace: Pace): Picture {
	const layers = wastedByCause(pace).map(({waste, cells}) => ({...wasteLooks[waste], cells}));
	// The rarer causes lie on top, or the commonest would hide them.
	const picture = onFadedBoard(layers.toReversed());
	return {...picture, legend: picture.legend.toReversed()};
}

/** A level starts at this share of the hottest cell's time. */
const heatLevels = [
	{share: 0.85, spot: {tile: 4, glyph: '#'}},
	{share: 0.65, spot: {tile: 3, glyph: '*'}},
	{share: 0.5, spot: {tile: 2, glyph: '+'}},
	{share: 0.35, spot: {tile: 1, glyph: ':'}},
];

/** A cell's heat is the time spent thinking before the clicks on it and on its neighbours. */
export function thoughtPicture(grid: Grid, {gaps}: Pace): Picture {
	const heat = new Map<number, number>();
	for (const {click, thought} of gaps) {
		for (const cell of [click.cell, ...neighboursAt(grid, click.cell)]) heat.set(cell, (heat.get(cell) ?? 0) + thought);
	}
	const cells = [...heat].sort((a, b) => b[1] - a[1]);
	const hottest = cells[0]?.[1] ?? 0;
	const layers = heatLevels.map(({share, spot}): Layer => {
		const least = Math.max(100, Math.round((share * hottest) / 100) * 100);
		const hotEnough = cells.filter(([, thought]) => thought >= least).map(([cell]) => cell);
		return {spot, meaning: `${duration(least)} or more`, cells: hotEnough};
	});
	return onFadedBoard(layers);
}

const safeSpot: Spot = {tile: 'safe', glyph: '+'};

export const travelPicture = ({leftBehind}: Pace): Picture =>
	onFadedBoard([{spot: safeSpot, meaning: 'a safe cell that you left behind', cells: leftBehind}]);

/** Returns the cells on a straight line, without the first. */
function cellsBetween(grid: Grid, from: number, to: number): number[] {
	const across = columnOf(grid, to) - columnOf(grid, from);
	const down = rowOf(grid, to) - rowOf(grid, from);
	const steps = Math.max(Math.abs(across), Math.abs(down));
	const cellAt = (share: number): number => from + Math.round(down * share) * grid.width + Math.round(across * share);
	return Array.from({length: steps}, (_, step) => cellAt((step + 1) / steps));
}

export const tripPicture = (grid: Grid, {gap: {from, click}}: Trip): Picture =>
	pictureOf([{spot: {tile: 'given', glyph: '~'}, meaning: 'trip', cells: cellsBetween(grid, from, click.cell)}]);

const clickSpots = {
	reveal: {tile: 'safe', glyph: 'r'},
	seal: {tile: 'danger', glyph: 'S'},
	chord: {tile: 'restart', glyph: 'c'},
	both: {tile: 'group', glyph: 'b'},
} as const;

export function fewestPicture(fewest: readonly PlannedClick[]): Picture {
	const cellsOf = (wanted: Verb): number[] => fewest.filter(({verb}) => verb === wanted).map(({cell}) => cell);
	const reveals = new Set(cellsOf('reveal'));
	const layers = [
		{spot: clickSpots.both, meaning: 'reveal, then chord', cells: cellsOf('chord').filter(cell => reveals.has(cell))},
		{spot: clickSpots.reveal, meaning: 'reveal', cells: [...reveals]},
		{spot: clickSpots.seal, meaning: 'seal', cells: cellsOf('seal')},
		{spot: clickSpots.chord, meaning: 'chord', cells: cellsOf('chord')},
	];
	const picture = onFadedBoard(layers);
	return {...picture, legend: picture.legend.toReversed()};
}

export function savingsPicture({savings}: Pace): Picture {
	const chords = savings.filter(({by}) => by === 'chord').flatMap(saving => saving.chords);
	const seals = savings.filter(({by}) => by === 'no seal').flatMap(saving => saving.seals);
	const layers = [
		{spot: clickSpots.chord, meaning: 'a chord would have saved clicks', cells: chords},
		{spot: clickSpots.seal, meaning: 'your seal cost clicks', cells: seals},
	];
	return onFadedBoard(layers);
}

export function savingPicture({by, chords, seals, cells}: Saving): Picture {
	const [sealing, opening] = by === 'chord' ? ['seal', 'it opens'] : ['your seal', 'reveal instead'];
	return pictureOf([
		{spot: clickSpots.seal, meaning: sealing, cells: seals},
		{spot: clickSpots.chord, meaning: by === 'chord' ? 'chord' : 'your chord', cells: chords},
		{spot: safeSpot, meaning: opening, cells},
	]);
}
