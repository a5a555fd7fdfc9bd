import type {Point} from '../../look/geometry';
import type {Theme} from '../../look/theme';
import type {Binding, Button, Effect} from '../screen';

// The line at the top of the stats and of the list: tabs on the left, and the board on the right.

/** `chosen` is a place among the names, or -1. `choose` gets such a place. */
export type Options<State> = {
	readonly names: readonly string[];
	readonly chosen: number;
	choose(place: number): Effect<State>;
};

export type Chooser<State> = {readonly tabs: Options<State>; readonly boards: Options<State>};

function step<State>({names, chosen, choose}: Options<State>, by: number): Effect<State> {
	return choose((Math.max(chosen, by < 0 ? 0 : -1) + by + names.length) % names.length);
}

const hasChoice = <State>({names}: Options<State>): boolean => names.length > 1;

export function chooserBindings<State>(
	chooserOf: (screen: State) => Chooser<State>,
	tabsAre: string,
): Binding<State>[] {
	return [
		{
			actions: ['next-cell', 'previous-cell'],
			label: tabsAre,
			when: screen => hasChoice(chooserOf(screen).tabs),
			act: (screen, _, action) => step(chooserOf(screen).tabs, action === 'next-cell' ? 1 : -1),
		},
		{
			actions: ['left', 'right'],
			label: 'board',
			labelledKeys: ['left', 'right'],
			when: screen => hasChoice(chooserOf(screen).boards),
			act: (screen, _, action) => step(chooserOf(screen).boards, action === 'right' ? 1 : -1),
		},
	];
}

type Piece<State> = {readonly text: string; readonly paint?: (text: string) => string; act?(): Effect<State>};

const lengthOf = <State>(pieces: readonly Piece<State>[]): number => pieces.map(({text}) => text).join('').length;

function boardPieces<State>(boards: Options<State>, {glyphs, bold, muted}: Theme): Piece<State>[] {
	if (!hasChoice(boards)) return [];
	return [
		{text: `${glyphs.left} `, paint: muted, act: () => step(boards, -1)},
		{text: boards.names[boards.chosen] ?? '', paint: bold, act: () => step(boards, 1)},
		{text: ` ${glyphs.right}`, paint: muted, act: () => step(boards, 1)},
	];
}

/** Brackets tell the chosen tab without colour too. Where not all fit, it stands alone. */
function tabPieces<State>(tabs: Options<State>, room: number, {accent}: Theme): Piece<State>[] {
	if (!hasChoice(tabs)) return [];
	const all = tabs.names.map((name, place): Piece<State> => {
		const act = (): Effect<State> => tabs.choose(place);
		return place === tabs.chosen ? {text: `[${name}]`, paint: accent, act} : {text: ` ${name} `, act};
	});
	const alone = all.filter((_, place) => place === tabs.chosen).map(piece => ({...piece, act: () => step(tabs, 1)}));
	return [all, alone].find(pieces => lengthOf(pieces) < room) ?? [];
}

function piecesOf<State>({tabs, boards}: Chooser<State>, width: number, theme: Theme): Piece<State>[] {
	const right = [boardPieces(boards, theme)].find(pieces => lengthOf(pieces) <= width) ?? [];
	const left = tabPieces(tabs, width - lengthOf(right), theme);
	return [...left, {text: ' '.repeat(width - lengthOf(left) - lengthOf(right))}, ...right];
}

export const hasAnyChoice = <State>({tabs, boards}: Chooser<State>): boolean => hasChoice(tabs) || hasChoice(boards);

export const chooserLine = <State>(chooser: Chooser<State>, width: number, theme: Theme): string =>
	piecesOf(chooser, width, theme)
		.map(({text, paint}) => paint?.(text) ?? text)
		.join('');

export function chooserButtons<State>(
	chooser: Chooser<State>,
	at: Point,
	width: number,
	theme: Theme,
): Button<State>[] {
	const pieces = piecesOf(chooser, width, theme);
	return pieces.flatMap(({text, act}, place) => {
		const x = at.x + lengthOf(pieces.slice(0, place));
		return act ? {x, y: at.y, columns: text.length, name: `chooser ${place}`, act} : [];
	});
}
