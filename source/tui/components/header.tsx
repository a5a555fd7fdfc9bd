import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {minesLeft} from '../../engine/game';
import {kindName} from '../../engine/kind';
import {plural} from '../../engine/text';
import {clockOf} from '../../session/sentences';
import {boardOf} from '../state';
import type {Props} from './props';

export function Header({state, theme}: Props): ReactNode {
	const match = boardOf(state)?.match;
	if (!match) return <Box height={1} />;
	const status = `${plural(minesLeft(match.game), 'mine')} left   ${clockOf(match)}`;
	const name = match.daily ? `daily ${match.daily}` : kindName(match.kind);
	const room = Math.max(0, state.view.window.columns - status.length - 4);
	const hasRoom = room >= name.length + 14;
	return (
		<Box height={1} paddingX={1} columnGap={2} justifyContent="space-between">
			<Text wrap="truncate">
				{(hasRoom ? `${theme.accent('MINESWEEPER')}  ` : '') + theme.muted(name.slice(0, room))}
			</Text>
			<Box flexShrink={0}>
				<Text bold>{status}</Text>
			</Box>
		</Box>
	);
}
