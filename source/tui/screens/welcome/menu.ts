import {clamp} from '../../../engine/collections';
import {sizeName} from '../../../engine/grid';
import {defaultKind, type Kind, kindName, type Preset, presetNames, presets} from '../../../engine/kind';
import type {Command} from '../../../session/commands';
import {findActivity} from '../../../session/session';
import {screenRows} from '../../geometry';
import type {Context} from '../screen';

/** `heading` starts a group of rows. */
export type MenuRow = {
	readonly label: string;
	readonly detail: string;
	readonly command: Command;
	readonly heading?: string;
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
	};
}

/** A last board that is no plain preset gets a row of its own. */
function againRows(last: Kind | undefined): MenuRow[] {
	if (!last || presetOf(last)) return [];
	const {width, height, ...rest} = last;
	return [{label: 'again', detail: kindName(last), command: {type: 'new', request: {...rest, size: {width, height}}}}];
}

const headed = (heading: string, rows: readonly MenuRow[]): MenuRow[] =>
	rows.map((row, index) => (index === 0 ? {...row, heading} : row));

export function menuOf({session, settings}: Context): MenuRow[] {
	const resumable = findActivity(session, 'welcome')?.resumable;
	const resume: MenuRow[] = resumable
		? [{label: 'resume', detail: resumable, command: {type: 'resume', argument: ''}}]
		: [];
	const box = session.kind.noGuess ? '[x] on' : '[ ] off';
	return [
		...headed('Play', [
			...resume,
			...againRows(settings['last-board']),
			...presetNames.map(presetRow),
			{label: 'daily', detail: "today's board, the same for everyone", command: {type: 'daily'}},
		]),
		...headed('Option', [
			{
				label: 'no-guess',
				detail: `${box.padEnd(7)}  boards that logic alone can win`,
				command: {type: 'toggle-no-guess'},
			},
		]),
		...headed('More', [
			{label: 'load', detail: 'a save code or a file', command: {type: 'load', argument: ''}},
			{label: 'stats', detail: 'your streaks and best times', command: {type: 'stats'}},
			{label: 'settings', detail: 'theme, cell size, mouse and keys', command: {type: 'settings'}},
		]),
	];
}

/** The row that Enter takes at the start: an unfinished game, or else the last board. */
export function firstChoice(context: Context): number {
	const last = context.settings['last-board'];
	const wanted = ['resume', 'again', last && presetOf(last)];
	return Math.max(
		0,
		menuOf(context).findIndex(({label}) => wanted.includes(label)),
	);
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
	const messageRows = 3;
	const room = screenRows(window) - messageRows - 1;
	const spaced = menu.flatMap(({heading}, place): MenuLine[] => (heading && place > 0 ? [undefined, place] : [place]));
	const all = room > spaced.length ? spaced : [...menu.keys()];
	const bannerRows = [7, 4].find(rows => room - all.length >= rows) ?? 1;
	const shown = Math.min(all.length, room - bannerRows);
	const first = clamp(all.indexOf(choice) - Math.floor(shown / 2), 0, all.length - shown);
	const width = Math.min(72, window.columns - 2);
	return {
		...{bannerRows, messageRows, width},
		headingWidth: width >= 60 ? 8 : 0,
		left: Math.floor((window.columns - width) / 2),
		top: bannerRows + Math.floor((room - bannerRows - shown) / 2),
		lines: all.slice(first, first + shown),
	};
}
