import {sizeName} from '../../../engine/grid';
import {defaultKind, type Kind, kindName, type Preset, presetNames, presets} from '../../../engine/kind';
import type {Command} from '../../../session/commands';
import {findActivity} from '../../../session/session';
import type {Context} from '../screen';

export type MenuRow = {
	readonly label: string;
	/** The longest comes first. The menu shows the first one that fits, or none. */
	readonly descriptions: readonly string[];
	readonly command: Command;
	/** A row with a heading starts a group. */
	readonly heading?: string;
	/** The footer shows this beside Enter, in place of "open". */
	readonly verb?: string;
};

/** Returns "a, b, c", "a, b" and "a" for the list "a, b, c". */
function shorteningsOf(list: string): string[] {
	const items = list.split(', ');
	return items.map((_, dropped) => items.slice(0, items.length - dropped).join(', '));
}

const presetOf = (kind: Kind): Preset | undefined =>
	presetNames.find(name => kindName({...defaultKind, ...presets[name]}) === kindName(kind));

function presetRow(preset: Preset): MenuRow {
	const {mines, rules} = presets[preset];
	const size = sizeName(presets[preset]);
	const board = `${size.padEnd(6)} ${mines} mines`;
	const withRules = rules === 'seal' ? [`${board}; you must seal (flag) them all`, `${board} to seal`] : [];
	return {
		label: preset,
		descriptions: [...withRules, board, size],
		command: {type: 'new', request: {preset}},
		verb: 'start',
	};
}

/** The board that was played last gets a row of its own, unless a preset already offers it. */
function againRows(last: Kind | undefined): MenuRow[] {
	if (!last || presetOf(last)) return [];
	const {width, height, ...rest} = last;
	return [
		{
			label: 'again',
			verb: 'start',
			descriptions: shorteningsOf(kindName(last)),
			command: {type: 'new', request: {...rest, size: {width, height}}},
		},
	];
}

function resumeRows(summary: string | undefined): MenuRow[] {
	if (!summary) return [];
	return [
		{label: 'resume', verb: 'resume', descriptions: shorteningsOf(summary), command: {type: 'resume', argument: ''}},
	];
}

const dailyRow: MenuRow = {
	label: 'daily',
	verb: 'start',
	descriptions: ["today's board, the same for everyone", "today's board"],
	command: {type: 'daily'},
};

const levelDescriptions = {
	any: 'logic alone wins; has levels too',
	easy: 'won by one number at a time',
	medium: 'needs two numbers at once',
	hard: 'needs chains or the mine count',
};

function noGuessRow({noGuess, level}: Kind): MenuRow {
	const checkbox = noGuess ? `[x] ${level ?? 'on'}` : '[ ] off';
	return {
		label: 'no-guess',
		verb: 'change',
		descriptions: [checkbox.padEnd(11) + levelDescriptions[level ?? 'any'], checkbox],
		command: {type: 'next-level'},
	};
}

function learnRows(course: string | undefined, due: string | undefined): MenuRow[] {
	const introduction = ['new to Minesweeper? a course in small steps', 'a course for beginners'];
	const learn = course ? [course, 'go on with the course'] : introduction;
	const drill = due ? [due, 'positions are due'] : ['the patterns, and your own mistakes', 'patterns and mistakes'];
	return [
		{label: 'learn', descriptions: learn, command: {type: 'learn', argument: ''}},
		{label: 'drill', descriptions: drill, command: {type: 'drill', argument: ''}},
		{
			label: 'analyse',
			descriptions: ['the odds and proofs of any position', 'any position'],
			command: {type: 'analyse', argument: ''},
		},
	];
}

const playerRows: MenuRow[] = [
	{
		label: 'games',
		descriptions: ['replay, review or resume one', 'past games'],
		command: {type: 'games', argument: ''},
	},
	{
		label: 'stats',
		descriptions: ['your progress and best times', 'progress and best times', 'best times'],
		command: {type: 'stats', argument: ''},
	},
	{
		label: 'settings',
		descriptions: ['theme, cell size, mouse and keys', 'theme, mouse and keys'],
		command: {type: 'settings'},
	},
];

const withHeading = (heading: string, rows: readonly MenuRow[]): MenuRow[] =>
	rows.map((row, index) => (index === 0 ? {...row, heading} : row));

export function menuOf({session, settings}: Context): MenuRow[] {
	const {resumable, reminder} = findActivity(session, 'welcome') ?? {};
	const boards = [
		...resumeRows(resumable),
		...againRows(settings['last-board']),
		...presetNames.map(presetRow),
		dailyRow,
	];
	return [
		...withHeading('Play', boards),
		...withHeading('Option', [noGuessRow(session.kind)]),
		...withHeading('Learn', learnRows(reminder?.course, reminder?.due)),
		...withHeading('Yours', playerRows),
	];
}

/** The menu opens on the step or game that was left unfinished, or on a course under way, or on the last board. */
export function initialSelection(context: Context): number {
	const last = context.settings['last-board'];
	const {isUnderWay, isInStep} = findActivity(context.session, 'welcome')?.reminder ?? {};
	// A player who has just finished a game is unlikely to want an older one back.
	const resume = isInStep || findActivity(context.session, 'game')?.ending ? undefined : 'resume';
	const wanted = isInStep || isUnderWay ? [resume, 'learn'] : [resume, 'again', presetOf(last ?? defaultKind)];
	return menuOf(context).findIndex(({label}) => wanted.includes(label));
}
