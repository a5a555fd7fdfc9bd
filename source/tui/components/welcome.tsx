import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {bodyTop} from '../layout';
import {menuLayoutOf, menuOf} from '../menu';
import {messageOf} from '../message-of';
import type {Theme} from '../theme';
import {Message} from './message';
import type {Props} from './props';

const question = 'Or type a number of mines (1 to 63), a size, or loads.';

/** The name as a row of the board: four tiles still hidden, the rest open. */
function logo(theme: Theme, columns: number): string {
	const tile = (letter: string): string => (columns > 34 ? ` ${letter} ` : ` ${letter}`);
	return [...'MINESWEEPER'].map((letter, n) => (n < 4 ? theme.seal : theme.numbers[n - 3])(tile(letter))).join('');
}

export function Welcome({state, theme}: Props): ReactNode {
	const {window, choice} = state.view;
	const {bannerRows, messageRows, left, width, top, first, shown} = menuLayoutOf(state);
	const rows = menuOf(state).map(({label, detail}, index) => {
		const lead = ` ${index === choice ? theme.glyphs.pointer : ' '} ${label.padEnd(14)}`;
		const rest = detail.padEnd(width).slice(0, width - lead.length);
		return index === choice ? theme.cursor(lead + rest) : theme.bold(lead) + theme.muted(rest);
	});
	return (
		<Box flexDirection="column" marginTop={top - bannerRows - bodyTop} flexGrow={1}>
			<Box flexDirection="column" alignItems="center" height={bannerRows} rowGap={1}>
				{bannerRows > 1 && <Text>{logo(theme, window.columns)}</Text>}
				<Text>{bannerRows > 1 ? 'Welcome! Pick a board:' : 'Welcome to Minesweeper!'}</Text>
			</Box>
			<Box flexDirection="column" marginLeft={left} flexGrow={1}>
				{rows.slice(first, first + shown).map((row, index) => (
					<Text key={index}>{row}</Text>
				))}
			</Box>
			<Message text={question} {...messageOf(state)} theme={theme} width={window.columns - 2} rows={messageRows} />
		</Box>
	);
}
