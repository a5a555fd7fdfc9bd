import * as v from 'valibot';
import {keysOf} from '../engine/collections';
import {sizeName} from '../engine/grid';
import {chooseKind, dealName, firstMoves, type Kind, levels, ruleNames} from '../engine/kind';
import {list, normaliseText, quote} from '../engine/text';

// Reads and edits the settings file, as docs/settings.md describes it. What a release wrote must always open.
const version = 1;

export const themeNames = ['dark', 'light', 'mono'] as const;
export type ThemeName = (typeof themeNames)[number];

export const cellSizeNames = ['2x1', '3x1', '4x2', '6x3'] as const;
export type CellSizeName = (typeof cellSizeNames)[number];

/** The first value of each setting is its default. */
export const settingValues = {
	theme: ['auto', ...themeNames],
	graphics: ['auto', 'off', 'kitty', 'sixel'],
	colours: ['auto', '8', '16', '256', 'truecolor'],
	'cell-size': ['auto', ...cellSizeNames],
	glyphs: ['auto', 'ascii', 'unicode'],
	clock: ['on', 'off', 'pace'],
	mouse: ['on', 'off', 'hover'],
	'click-chords': ['on', 'off'],
	'typed-lines': ['on', 'off'],
	'ask-before-new': ['on', 'off'],
} as const;

export type SettingName = keyof typeof settingValues;
export type Settings = {readonly [Name in SettingName]: (typeof settingValues)[Name][number]} & {
	readonly 'last-board'?: Kind;
};

export const defaultSettings: Settings = {
	theme: 'auto',
	graphics: 'auto',
	colours: 'auto',
	'cell-size': 'auto',
	glyphs: 'auto',
	clock: 'on',
	mouse: 'on',
	'click-chords': 'on',
	'typed-lines': 'on',
	'ask-before-new': 'on',
};

export type Fault = {readonly line: number; readonly text: string};

/** A key line is not checked here, since only the front end knows the actions and keys. */
export type KeyLine = {readonly line: number; readonly action: string; readonly keys: readonly string[]};

export type SettingsRead = {settings: Settings; keyLines: KeyLine[]; faults: Fault[]};

const synonyms: Record<string, string> = {true: 'on', yes: 'on', false: 'off', no: 'off', truecolour: 'truecolor'};

const boardSchema = v.tuple([
	v.pipe(
		v.string(),
		v.regex(/^\d+x\d+$/),
		v.transform(size => size.split('x').map(Number)),
	),
	v.pipe(v.string(), v.digits(), v.transform(Number)),
	v.picklist(ruleNames),
	v.picklist([...firstMoves, 'no-guess', ...levels]),
]);

function parseBoard(value: string): Kind | undefined {
	const words = v.safeParse(boardSchema, value.split(/[\s,]+/));
	if (!words.success) return undefined;
	const [[width = 0, height = 0], mines, rules, deal] = words.output;
	const start = firstMoves.find(name => name === deal);
	const kind = chooseKind({
		size: {width, height},
		mines,
		rules,
		start,
		noGuess: !start,
		level: levels.find(name => name === deal),
	});
	return kind.ok ? kind.value : undefined;
}

const boardText = (kind: Kind): string => `${sizeName(kind)} ${kind.mines} ${kind.rules} ${dealName(kind)}`;

/** Strips a value of its comment and its quotes. A # by itself is a key, and stays. */
const bare = (value: string): string =>
	value
		.trim()
		.replace(/\s#.+/, '')
		.trimEnd()
		.replace(/^(["'])([^"']+)\1$/, '$2');

/** Returns the comment with the spaces before it. */
function commentIn(line: string): string {
	const start = line.search(/\s#/);
	return start < 0 ? '' : line.slice(line.slice(0, start).trimEnd().length);
}

/** Returns undefined for a blank line or a comment. */
function partsOf(line: string): {name: string; value: string} | undefined {
	const text = normaliseText(line).toLowerCase();
	if (/^([#;]|$)/.test(text)) return undefined;
	const [name = ''] = text.split(/[=:]/, 1);
	const spelled = name.trim().replace(/[\s_]+/g, '-');
	return {name: spelled === 'colors' ? 'colours' : spelled, value: bare(text.slice(name.length + 1))};
}

const isSettingName = (name: string): name is SettingName => Object.hasOwn(settingValues, name);
const valuesText = (name: SettingName): string => list(settingValues[name], 'or');

/** Returns the setting, or a text that says what is wrong with the line. */
function readSetting(name: string, value: string): Partial<Settings> | string {
	if (name === 'version') {
		if (Number(value) === version) return {};
		return Number(value) > version ? 'it comes from a newer version of Minesweeper' : `${quote(value)} is no version`;
	}
	if (name === 'last-board') {
		const kind = parseBoard(value);
		return kind ? {[name]: kind} : `${quote(value)} is no board like 30x16 99 classic opening`;
	}
	if (!isSettingName(name)) return `${quote(name)} is no setting`;
	const chosen = v.safeParse(v.picklist(settingValues[name]), Object.hasOwn(synonyms, value) ? synonyms[value] : value);
	return chosen.success ? {[name]: chosen.output} : `${name} takes ${valuesText(name)}, not ${quote(value)}`;
}

const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Each key is compared with every other for clashes, so their number is limited. */
const keyLimits = {lines: 100, keysInLine: 50};

function keyFault(earlier: readonly KeyLine[], keys: readonly string[]): string | undefined {
	if (earlier.length >= keyLimits.lines) return `only ${keyLimits.lines} lines may set keys`;
	return keys.length > keyLimits.keysInLine ? `an action takes at most ${keyLimits.keysInLine} keys` : undefined;
}

/** A line that is wrong is reported and skipped. Of two lines for one setting, the later counts. */
export function parseSettings(text: string): SettingsRead {
	const read: SettingsRead = {settings: defaultSettings, keyLines: [], faults: []};
	for (const [index, content] of linesOf(text).entries()) {
		const parts = partsOf(content);
		if (!parts) continue;
		const line = index + 1;
		const action = /^key[.-](.*)/.exec(parts.name)?.[1];
		if (action !== undefined) {
			const keys = parts.value.split(/(?<=\S),\s*|\s+/).filter(Boolean);
			const fault = keyFault(read.keyLines, keys);
			if (fault) read.faults.push({line, text: fault});
			else read.keyLines.push({line, action, keys});
			continue;
		}
		const setting = readSetting(parts.name, parts.value);
		if (typeof setting === 'string') read.faults.push({line, text: setting});
		else read.settings = {...read.settings, ...setting};
	}
	return read;
}

/** `keyLines` are shown as comments, ready to be changed. */
export function settingsTemplate(keyLines: readonly string[]): string {
	return [
		'# The settings of Minesweeper. Letter case does not matter, and a line that starts with # is a comment.',
		`version = ${version}`,
		...keysOf(settingValues).flatMap(name => ['', `# ${valuesText(name)}`, `${name} = ${defaultSettings[name]}`]),
		'',
		'# To give an action other keys, take the # off its line. A capital is shift+ and its letter.',
		...keyLines.map(line => `# ${line}`),
		'',
		'',
	].join('\n');
}

/** Changes only the lines of these settings, so that the player's comments and order stay. */
export function withSettings(text: string, change: Partial<Settings>): string {
	const lines = linesOf(text.replace(/(\r\n|\r|\n)$/, ''));
	for (const [name, value] of Object.entries(change)) {
		const place = lines.findLastIndex(line => partsOf(line)?.name === name);
		const shown = typeof value === 'string' ? value : boardText(value);
		if (place < 0) lines.push(`${name} = ${shown}`);
		else lines[place] = `${name} = ${shown}${commentIn(lines[place] ?? '')}`;
	}
	return [...lines, ''].join(text.includes('\r\n') ? '\r\n' : '\n');
}
