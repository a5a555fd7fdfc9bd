import {keysOf} from '../../engine/collections';
import {createGame} from '../../engine/game';
import {type SettingName, settingValues} from '../../formats/settings';
import {linesOfCells} from '../board/board';
import {cellSizes} from '../board/layout';
import {createList, type ListContent, type RowClick} from '../components/list';
import {modalWidth} from '../components/modal';
import {centredX, screenRows} from '../look/geometry';
import {wrap} from '../look/text';
import {closeBinding, quit} from './common-bindings';
import type {Binding, Context, Effect, ScreenDefinition} from './screen';

type SettingsScreen = {readonly type: 'settings'; readonly selected: number};

const names = keysOf(settingValues);
const descriptions: Record<SettingName, string> = {
	theme: "Auto follows the terminal's background. Mono has no colour.",
	graphics: 'Auto draws tiles of pixels in the terminals that are known to show them well.',
	colours: 'How many colours the terminal has. If the board looks wrong, try fewer.',
	'cell-size': 'Auto takes the cells that read best and show the whole board.',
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

const selectedName = ({selected}: SettingsScreen): SettingName => names[selected] ?? 'theme';

function cycleValue(name: SettingName, {settings}: Context, by: number): Effect<SettingsScreen> {
	const values: readonly string[] = settingValues[name];
	return {settings: {[name]: values.at((values.indexOf(settings[name]) + by) % values.length)}};
}

/** A narrow window shows only the current value. */
const valuesShown = (name: SettingName, {window, settings}: Context): readonly string[] =>
	modalWidth(window) >= 60 ? settingValues[name] : [settings[name]];

/** A value is drawn with two brackets or blanks around it, and a gap after it. */
const slotWidth = (value: string): number => value.length + 3;

/** A click on a value sets it. If only the current value is shown, a click on the row sets the next one. */
function onClick(screen: SettingsScreen, context: Context, {x}: RowClick): Effect<SettingsScreen> {
	const name = selectedName(screen);
	const values = valuesShown(name, context);
	if (values.length === 1) return cycleValue(name, context, 1);
	let slotEnd = contentOf(screen, context).x + labelWidth;
	if (x < slotEnd) return {};
	for (const value of values) {
		slotEnd += slotWidth(value);
		if (x < slotEnd) return {settings: {[name]: value}};
	}
	return {};
}

function drawRow(name: SettingName, isSelected: boolean, context: Context): string {
	const {theme, settings} = context;
	const label = `${isSelected ? theme.glyphs.pointer : ' '} ${name.replaceAll('-', ' ')}`.padEnd(labelWidth);
	const paintCurrent = isSelected ? theme.tiles.cursor.face : theme.bold;
	const slots = valuesShown(name, context).map(value =>
		value === settings[name] ? paintCurrent(`[${value}]`) : theme.muted(` ${value} `),
	);
	return (isSelected ? theme.accent(label) : label) + slots.join(' ');
}

function sampleLines({settings, theme}: Context, width: number): string[] {
	const size = settings['cell-size'];
	const cell = cellSizes[size === 'auto' ? '4x2' : size];
	const count = Math.min(sample.width, Math.floor((width - 3) / cell.columns));
	const scene = {game: sample, status: 'playing', theme, cell, cursor: 5} as const;
	return [0, sample.width].flatMap(first => linesOfCells(first, count, scene)).map(line => `  ${line}`);
}

function descriptionOf(name: SettingName, {settings, theme}: Context): string {
	const isInVain = name === 'graphics' && !theme.graphics && ['kitty', 'sixel'].includes(settings.graphics);
	const refusal = `This terminal does not offer ${settings.graphics}, or does not tell the size of its characters.`;
	return isInVain ? refusal : descriptions[name];
}

function footerLines(screen: SettingsScreen, context: Context, width: number): string[] {
	const {theme, settingsFile} = context;
	const {path, faults} = settingsFile;
	const warnings = faults.length > 0 ? ['Changes are not saved until this is mended:', ...faults] : [];
	const description = wrap(descriptionOf(selectedName(screen), context), width);
	const sections = [
		warnings.flatMap(text => wrap(text, width)).map(line => theme.bad(line)),
		description.length > 1 ? description : [...description, ''],
		wrap(`Keys are rebound in ${path}`, width).map(line => theme.muted(line)),
		sampleLines(context, width),
	];
	return sections.filter(({length}) => length > 0).flatMap(lines => ['', ...lines]);
}

/** The page is centred as if it had this height, so that its rows stay under the mouse when the sample changes size. */
const assumedHeight = 24;

function contentOf(screen: SettingsScreen, context: Context): ListContent {
	const {window} = context;
	const width = modalWidth(window);
	const y = Math.max(0, screenRows(window) - assumedHeight) >> 1;
	const height = screenRows(window) - y - 2;
	return {
		x: centredX(window, width),
		y,
		width,
		height,
		title: 'Settings',
		lines: names.map(name => isSelected => drawRow(name, isSelected, context)),
		position: screen.selected,
		footer: footerLines(screen, context, width).slice(0, Math.max(0, height - names.length)),
	};
}

const list = createList<SettingsScreen>({
	contentOf,
	withPosition: (screen, selected) => ({...screen, selected}),
	wraps: true,
	onClick,
});

const bindings: Binding<SettingsScreen>[] = [
	list.binding('choose'),
	{
		actions: ['left', 'right', 'reveal', 'accept'],
		label: 'change',
		labelledKeys: ['left', 'right'],
		act: (screen, context, action) => cycleValue(selectedName(screen), context, action === 'left' ? -1 : 1),
	},
	closeBinding('close', 'back'),
	quit,
];

export const settings: ScreenDefinition<SettingsScreen> = {
	modes: [{bindings}],
	onPointer: list.onPointer,
	Component: list.Component,
};
