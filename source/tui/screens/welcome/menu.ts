import {clamp} from '../../../engine/collections';
import {sizeName} from '../../../engine/grid';
import {defaultKind, type Kind, kindName, type Preset, presetNames, presets} from '../../../engine/kind';
import type {Command} from '../../../session/commands';
import {findActivity} from '../../../session/session';
import {screenRows} from '../../look/geometry';
import type {Context} from '../screen';

/** `heading` starts a group of rows. `verb` is what Enter does there, if that is not to open something. */
export type MenuRow = {
	readonly label: string;
	readonly detail: string;
	readonly command: Command;
	readonly heading?: string;
	readonly verb?: string;
};

const presetOf = (kind: Kind): Preset | undefined =>
	presetNames.find(name => kindName({...defaultKind, ...presets[name]}) === kindName(kind));

function presetRow(preset: Preset): MenuRow {
	const {mines, rules} = presets[preset];
	const twist = rules === 'seal' ? '; you must seal (flag) them all' : '';
	return {
		label: preset,
		detail: `${sizeName(presets[preset]).padEnd(6)} ${mines} mines${twist}`,
		command: {type: 'new', request: {preset}},
		verb: 'start',
	};
}

/** A last board that is no plain preset gets a row of its own. */
function againRows(last: Kind | undefined): MenuRow[] {
	if (!last || presetOf(last)) return [];
	const {width, height, ...rest} = last;
	return [
		{
			label: 'again',
			verb: 'start',
			detail: kindName(last),
			command: {type: 'new', request: {...rest, size: {width, height}}},
		},
	];
}

const headed = (heading: string, rows: readonly MenuRow[]): MenuRow[] =>
	rows.map((row, index) => (index === 0 ? {...row, heading} : row));

const levelTexts = {
	any: 'logic alone wins; has levels too',
	easy: 'won by one number at a time',
	medium: 'needs two numbers at once',
	hard: 'needs chains or the mine count',
};

export function menuOf({session, settings}: Context): MenuRow[] {
	const welcome = findActivity(session, 'welcome');
	const resumable = welcome?.resumable;
	const resume: MenuRow[] = resumable
		? [{label: 'resume', verb: 'resume', detail: resumable, command: {type: 'resume', argument: ''}}]
		: [];
	const {noGuess, level} = session.kind;
	const box = noGuess ? `[x] ${level ?? 'on'}` : '[ ] off';
	const {course = 'new to Minesweeper? a course in small steps', due} = welcome?.reminder ?? {};
	return [
		...headed('Play', [
			...resume,
			...againRows(settings['last-board']),
			...presetNames.map(presetRow),
			{label: 'daily', verb: 'start', detail: "today's board, the same for everyone", command: {type: 'daily'}},
		]),
		{
			heading: 'Option',
			label: 'no-guess',
			verb: 'change',
			detail: `${box.padEnd(11)}${levelTexts[level ?? 'any']}`,
			command: {type: 'next-level'},
		},
		...headed('Learn', [
			{label: 'learn', detail: course, command: {type: 'learn', argument: ''}},
			{label: 'drill', detail: due ?? 'the patterns, and your own mistakes', command: {type: 'drill', argument: ''}},
		]),
		...headed('Yours', [
			{label: 'games', detail: 'replay, review or resume one', command: {type: 'games', argument: ''}},
			{label: 'stats', detail: 'your progress and best times', command: {type: 'stats', argument: ''}},
			{label: 'settings', detail: 'theme, cell size, mouse and keys', command: {type: 'settings'}},
		]),
	];
}

/** The row that Enter takes at the start: an unfinished game, a course that is under way, or else the last board. */
export function firstChoice(context: Context): number {
	const last = context.settings['last-board'];
	const isLearning = findActivity(context.session, 'welcome')?.reminder?.isUnderWay;
	// Who has just finished a game has moved on from any that was left before it.
	const resume = findActivity(context.session, 'game')?.ending ? undefined : 'resume';
	const wanted = isLearning ? [resume, 'learn'] : [resume, 'again', presetOf(last ?? defaultKind)];
	return menuOf(context).findIndex(({label}) => wanted.includes(label));
}

/** A line of the menu is a row's place in it, or a gap between two groups. */
export type MenuLine = number | undefined;

export type MenuLayout = {
	/** Rows for the title and the greeting, which go first in a low window. */
	readonly bannerRows: number;
	readonly messageRows: number;
	readonly left: number;
	readonly width: number;
	/** The columns at the left of each line that hold a group's heading. */
	readonly headingWidth: number;
	readonly top: number;
	readonly lines: readonly MenuLine[];
};

export function menuLayoutOf(context: Context, choice: number): MenuLayout {
	const {window} = context;
	const menu = menuOf(context);
	const messageRows = window.columns < 60 ? 3 : 2;
	const room = screenRows(window) - messageRows - 1;
	const spaced = menu.flatMap(({heading}, place): MenuLine[] =>
		heading && heading !== 'Option' && place > 0 ? [undefined, place] : [place],
	);
	const all = room > spaced.length ? spaced : [...menu.keys()];
	const bannerRows = [7, 4].find(rows => room - all.length >= rows) ?? 1;
	const shown = Math.min(all.length, room - bannerRows);
	const first = clamp(all.indexOf(choice) - Math.floor(shown / 2), 0, all.length - shown);
	const width = Math.min(72, window.columns - 2);
	return {
		bannerRows,
		messageRows,
		width,
		headingWidth: width >= 60 ? 8 : 0,
		left: Math.floor((window.columns - width) / 2),
		top: bannerRows + Math.floor((room - bannerRows - shown) / 2),
		lines: all.slice(first, first + shown),
	};
}
