import {commandTable, glossary} from '../../session/lines/command-words';
import {modalWidth} from '../components/modal';
import {type Action, type Keymap, keyName} from '../input/actions';
import type {Field} from '../input/field';
import {withThemeArrows} from '../look/text';
import {timelineLegend} from './analysis/timeline-bar';
import {pageScreen, paragraph, table} from './page';
import {withPrompt} from './page-prompt';
import type {ScreenDefinition} from './screen';
import {nothingTyped} from './typing';

type HelpScreen = {readonly type: 'help'; readonly top?: number; readonly field?: Field};

const goal =
	'Open every cell that is no mine. A number counts the mines around it. Some boards need every mine sealed too. New to it? Type learn.';

type KeyRows = readonly (readonly [readonly Action[], string])[];

const keyRows: KeyRows = [
	[['left', 'down', 'up', 'right'], 'move the cursor'],
	[['reveal'], 'reveal, or chord on a number'],
	[['seal'], 'seal or unseal'],
	[['seal-around'], 'seal; on a number, all that must be its mines'],
	[['next-cell', 'previous-cell'], 'the next or previous hidden cell beside a number'],
	[['jump-left', 'jump-down', 'jump-up', 'jump-right'], 'jump to the next hidden cell beside an open one'],
	[['edge-left', 'edge-right', 'edge-up', 'edge-down'], 'go to the left, right, top or bottom edge'],
	[['hint'], 'a hint: where to look, then the move, then its reasons'],
	[['lesson'], 'after a wrong move in a drill or the course, its lesson'],
	[['undo'], 'take the last move back'],
	[['odds'], 'show or hide the odds'],
	[['review'], 'review a game that has ended'],
	[['prompt'], 'open the prompt; or just type: c5, s c5, save'],
	[['last-line'], 'at a prompt, bring back the last line'],
	[['new'], 'new game'],
	[['new-at-once'], 'new game, without the question'],
	[['retry'], 'after a game, try its board again'],
	[['challenge'], 'after a game, its code for a friend to race'],
	[['race', 'export'], 'in the list of games, race one, or write it to a file'],
	[['pause'], 'pause'],
	[['back'], 'close what is open; from the board, the menu'],
	[['repaint'], 'draw the screen again'],
	[['graphics'], 'switch between tiles and text, if the board looks wrong'],
	[['help'], 'this help'],
	[['quit'], 'quit; so does Ctrl-C'],
];

const reviewKeyRows: KeyRows = [
	[['prompt'], 'the prompt, where N counts moves: N, again N, why N'],
	[['left', 'right'], 'go by a move; or click or drag on the timeline'],
	[['jump-left', 'jump-right'], 'go by a tenth of the game'],
	[['up', 'down'], `go to a mark: ${timelineLegend}`],
	[['reveal'], 'play or pause'],
	[['slower', 'faster'], 'set the speed'],
	[['hint'], 'the reasons for the move, then a hint and its reasons'],
	[['retry'], 'try it again from here'],
	[['analyse'], 'edit this position on the analysis board'],
	[['next-cell'], 'switch between the moves and where the time went'],
];

const analysisKeyRows: KeyRows = [
	[['seal'], 'a sealed cell'],
	[['undo'], 'take an edit back; so does Backspace'],
	[['hint'], 'the proof in steps'],
	[['odds'], 'show or hide the odds'],
	[['prompt'], 'the prompt: mines 40, mines unknown, size 9x9, save FILE'],
];

const cellRows = [
	['1 to 8, .', 'a number, or an empty cell; the cursor moves on'],
	['-', 'an open cell whose number is not given'],
	['#', 'a hidden cell'],
] as const;

/** Lists the first key of each action, then the second, and so on. Four arrows become one word, as in Shift-arrows. */
function keysText(actions: readonly Action[], keymap: Keymap): string {
	const most = Math.max(...actions.map(action => keymap[action].length));
	const sets = Array.from({length: most}, (_, index) => {
		const names = actions.flatMap(action => keymap[action].slice(index, index + 1)).map(keyName);
		return names.join(' ').replace(/^(\w+-)?← \1↓ \1↑ \1→$/, '$1arrows');
	});
	return sets.join(', ');
}

const page = pageScreen<HelpScreen>((screen, {window, keymap, theme, session}) => {
	const width = modalWidth(window);
	const rowsOf = (rows: KeyRows): (readonly [string, string])[] =>
		rows.map(([actions, does]) => [withThemeArrows(keysText(actions, keymap), theme), does]);
	const mouse = ['mouse', 'left reveals, right seals, both or middle chord'] as const;
	const touch = ['touch', 'tap seal in the footer, and taps seal until you tap it again'] as const;
	const commands = commandTable.map(({usage, does}) => [usage, does] as const);
	const front = session.activities.at(-1)?.type;
	const sections = [
		{lines: paragraph(goal, width)},
		{lines: table('Keys', [...rowsOf(keyRows), mouse, touch], width)},
		{
			lines: table('In a review or replay', rowsOf(reviewKeyRows), width),
			isInUse: front === 'review' || front === 'replay',
		},
		{
			lines: table('On the analysis board', [...cellRows, ...rowsOf(analysisKeyRows)], width),
			isInUse: front === 'analysis',
		},
		{lines: table('Commands', commands, width)},
		{lines: table('Words', glossary, width)},
	];
	// The keys of the screen under the help come first, where they are seen without scrolling.
	const ordered = [...sections.filter(({isInUse}) => isInUse), ...sections.filter(({isInUse}) => !isInUse)];
	return {
		title: 'Help',
		reservedRows: nothingTyped(screen) ? 0 : 1,
		lines: ordered.flatMap(({lines}) => [{}, ...lines]).slice(1),
	};
});

export const help: ScreenDefinition<HelpScreen> = withPrompt(page);
