import type {ListContent} from '../../components/list';
import type {Theme} from '../../look/theme';
import type {Binding, Button, Effect} from '../screen';

// The tab bar is the line under the title of the stats and of the past games. It has tabs, and on the right a board's name.

/** `selected` is an index into the names, or -1 if none is selected. */
export type Selector<State> = {
	readonly names: readonly string[];
	readonly selected: number;
	select(index: number): Effect<State>;
};

export type TabBar<State> = {readonly tabs: Selector<State>; readonly boards: Selector<State>};

function cycle<State>({names, selected, select}: Selector<State>, by: 1 | -1): Effect<State> {
	const previous = selected > 0 ? selected - 1 : names.length - 1;
	const next = (selected + 1) % names.length;
	return select(by > 0 ? next : previous);
}

const hasAlternatives = <State>({names}: Selector<State>): boolean => names.length > 1;

export function tabBarBindings<State>(tabBarOf: (screen: State) => TabBar<State>, tabsLabel: string): Binding<State>[] {
	return [
		{
			actions: ['next-cell', 'previous-cell'],
			label: tabsLabel,
			when: screen => hasAlternatives(tabBarOf(screen).tabs),
			act: (screen, _, action) => cycle(tabBarOf(screen).tabs, action === 'next-cell' ? 1 : -1),
		},
		{
			actions: ['left', 'right'],
			label: 'board',
			labelledKeys: ['left', 'right'],
			when: screen => hasAlternatives(tabBarOf(screen).boards),
			act: (screen, _, action) => cycle(tabBarOf(screen).boards, action === 'right' ? 1 : -1),
		},
	];
}

type Segment<State> = {readonly text: string; readonly paint?: (text: string) => string; act?(): Effect<State>};

const lengthOf = <State>(segments: readonly Segment<State>[]): number => segments.map(({text}) => text).join('').length;

function boardSegments<State>(boards: Selector<State>, {glyphs, bold, muted}: Theme): Segment<State>[] {
	if (!hasAlternatives(boards)) return [];
	return [
		{text: `${glyphs.left} `, paint: muted, act: () => cycle(boards, -1)},
		{text: boards.names[boards.selected] ?? '', paint: bold, act: () => cycle(boards, 1)},
		{text: ` ${glyphs.right}`, paint: muted, act: () => cycle(boards, 1)},
	];
}

/** Brackets mark the selected tab even without colour. If the tabs do not all fit, only that one is shown. */
function tabSegments<State>(tabs: Selector<State>, room: number, {accent}: Theme): Segment<State>[] {
	if (!hasAlternatives(tabs)) return [];
	const all = tabs.names.map((name, index): Segment<State> => {
		const act = (): Effect<State> => tabs.select(index);
		return index === tabs.selected ? {text: `[${name}]`, paint: accent, act} : {text: ` ${name} `, act};
	});
	const alone = all
		.filter((_, index) => index === tabs.selected)
		.map(segment => ({...segment, act: () => cycle(tabs, 1)}));
	return [all, alone].find(segments => lengthOf(segments) < room) ?? [];
}

function segmentsOf<State>({tabs, boards}: TabBar<State>, width: number, theme: Theme): Segment<State>[] {
	const board = boardSegments(boards, theme);
	const right = lengthOf(board) <= width ? board : [];
	const left = tabSegments(tabs, width - lengthOf(right), theme);
	return [...left, {text: ' '.repeat(width - lengthOf(left) - lengthOf(right))}, ...right];
}

export const isTabBarShown = <State>({tabs, boards}: TabBar<State>): boolean =>
	hasAlternatives(tabs) || hasAlternatives(boards);

export const drawTabBar = <State>(tabBar: TabBar<State>, width: number, theme: Theme): string =>
	segmentsOf(tabBar, width, theme)
		.map(({text, paint}) => paint?.(text) ?? text)
		.join('');

/** The tab bar is the header of its list, so it lies one row under the list's corner. */
export function tabBarButtons<State>(tabBar: TabBar<State>, list: ListContent, theme: Theme): Button<State>[] {
	const segments = segmentsOf(tabBar, list.width, theme);
	return segments.flatMap(({text, act}, index) => {
		const x = list.x + lengthOf(segments.slice(0, index));
		return act ? {x, y: list.y + 1, columns: text.length, name: `tab bar ${index}`, act} : [];
	});
}
