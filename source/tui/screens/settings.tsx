import type {ReactNode} from 'react';
import {keysOf} from '../../engine/collections';
import {createGame} from '../../engine/game';
import {type SettingName, settingValues} from '../../formats/settings';
import {linesOfCells} from '../board/board';
import {cellSizes} from '../board/layout';
import {LinesAt} from '../components/line';
import {modalWidth, ruleOf} from '../components/modal';
import {type Point, screenRows} from '../look/geometry';
import {wrap} from '../look/text';
import type {Pointer} from '../terminal/input';
import {closing, isClick, quit} from './common-bindings';
import type {Binding, Context, Effect, ScreenDefinition, ScreenProps} from './screen';

type SettingsScreen = {readonly type: 'settings'; readonly choice: number};

const names = keysOf(settingValues);
const about: Record<SettingName, string> = {
	theme: "Auto follows the terminal's background. Mono has no colour.",
	colours: 'How many colours the terminal has. If the board looks wrong, try fewer.',
	'cell-size': 'Auto takes the largest cells that show the whole board.',
	glyphs: 'ASCII is for fonts that lack lines and arrows, or draw them too wide.',
	clock: 'Off hides the time until the game ends. Pace adds your 3BV/s so far.',
	mouse:
		'Off leaves the mouse to the terminal. With hover the cursor follows it, so one hand points and the other presses keys.',
	'click-chords': 'Whether a left click on a number chords. Both buttons, or the middle one, always do.',
	'typed-lines': 'Off makes letters on the board only keys. Enter still opens the prompt.',
	'ask-before-new': 'Whether the key for a new game asks before it leaves one in progress.',
};

const labelWidth = 18;
const mask = (cells: string): Uint8Array => Uint8Array.from(cells, Number);
const sample = createGame(
	{width: 7, height: 2},
	'classic',
	mask('00010010001010'),
	mask('11101001110000'),
	mask('00010000000000'),
);

function change({choice}: SettingsScreen, {settings}: Context, by: number): Effect<SettingsScreen> {
	const name = names[choice] ?? 'theme';
	const values: readonly string[] = settingValues[name];
	return {settings: {[name]: values.at((values.indexOf(settings[name]) + by) % values.length)}};
}

const bindings: Binding<SettingsScreen>[] = [
	{
		actions: ['up', 'down'],
		label: 'choose',
		labelledKeys: ['up', 'down'],
		act(screen, _, action) {
			const choice = (screen.choice + (action === 'up' ? names.length - 1 : 1)) % names.length;
			return {screen: {...screen, choice}};
		},
	},
	{
		actions: ['left', 'right', 'reveal', 'accept'],
		label: 'change',
		labelledKeys: ['left', 'right'],
		act: (screen, context, action) => change(screen, context, action === 'left' ? -1 : 1),
	},
	closing('close', 'back'),
	quit,
];

/** A narrow window shows only the value in force. */
const valuesShown = (name: SettingName, {window, settings}: Context): readonly string[] =>
	modalWidth(window) >= 60 ? settingValues[name] : [settings[name]];

const slotWidth = (value: string): number => value.length + 3;

/** The corner of the whole page. It does not depend on the sample, so the rows stay under the pointer. */
function cornerOf({window}: Context): Point {
	const tallest = 24;
	return {x: (window.columns - modalWidth(window)) >> 1, y: Math.max(0, screenRows(window) - tallest) >> 1};
}

function onPointer(screen: SettingsScreen, context: Context, pointer: Pointer): Effect<SettingsScreen> {
	const corner = cornerOf(context);
	const choice = pointer.y - corner.y - 1;
	const name = names[choice];
	if (!name || !isClick(pointer, context)) return {};
	const chosen = {...screen, choice};
	const values = valuesShown(name, context);
	if (values.length === 1) return {screen: chosen, ...change(chosen, context, 1)};
	let end = corner.x + labelWidth;
	for (const value of pointer.x < end ? [] : values) {
		end += slotWidth(value);
		if (pointer.x < end) return {screen: chosen, settings: {[name]: value}};
	}
	return {screen: chosen};
}

function rowOf(name: SettingName, isLit: boolean, context: Context): string {
	const {theme, settings} = context;
	const label = `${isLit ? theme.glyphs.pointer : ' '} ${name.replaceAll('-', ' ')}`.padEnd(labelWidth);
	const inForce = isLit ? theme.tiles.cursor.face : theme.bold;
	const slots = valuesShown(name, context).map(value =>
		value === settings[name] ? inForce(`[${value}]`) : theme.muted(` ${value} `),
	);
	return (isLit ? theme.accent(label) : label) + slots.join(' ');
}

function sampleLines({settings, theme}: Context, width: number): string[] {
	const size = settings['cell-size'];
	const cell = cellSizes[size === 'auto' ? '4x2' : size];
	const count = Math.min(sample.width, Math.floor((width - 3) / cell.columns));
	const scene = {game: sample, status: 'playing', theme, cell, cursor: 5} as const;
	return [0, sample.width].flatMap(first => linesOfCells(first, count, scene)).map(line => `  ${line}`);
}

function SettingsPage({screen, context}: ScreenProps<SettingsScreen>): ReactNode {
	const {theme, window, settingsFile} = context;
	const width = modalWidth(window);
	const corner = cornerOf(context);
	const {path, faults} = settingsFile;
	const unsaved = faults.length > 0 ? ['Changes are not saved until this is mended:', ...faults] : [];
	const aboutLines = wrap(about[names[screen.choice] ?? 'theme'], width);
	const sections = [
		names.map((name, index) => rowOf(name, index === screen.choice, context)),
		unsaved.flatMap(text => wrap(text, width)).map(line => theme.bad(line)),
		[...aboutLines, ''].slice(0, Math.max(2, aboutLines.length)),
		wrap(`Keys are rebound in ${path}`, width).map(line => theme.muted(line)),
		sampleLines(context, width),
	];
	const body = sections.filter(({length}) => length > 0).flatMap(lines => [...lines, '']);
	const shown = body.slice(0, Math.min(body.length - 1, screenRows(window) - corner.y - 2));
	return <LinesAt {...corner} lines={[ruleOf('Settings', width, theme), ...shown, ruleOf(undefined, width, theme)]} />;
}

export const settings: ScreenDefinition<SettingsScreen> = {modes: [{bindings}], onPointer, Component: SettingsPage};
