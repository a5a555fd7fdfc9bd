import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Game, progressOf, safeCount} from '../../engine/game';
import {outcomeOf} from '../../session/match';
import {bodyTop, clamp} from '../layout';
import {messageOf} from '../message-of';
import {boardOf, screenOf} from '../state';
import type {Theme} from '../theme';
import {Board} from './board';
import {Message} from './message';
import type {Props} from './props';

function Progress({game, theme, columns}: {game: Game; theme: Theme; columns: number}): ReactNode {
	const safe = String(safeCount(game));
	const figures = `${progressOf(game).padStart(7)}  ${`${game.openCount}/${safe}`.padEnd(safe.length * 2 + 1)}`;
	const length = clamp(columns - figures.length - 4, 0, 24);
	const filled = Math.floor((length * game.openCount) / safeCount(game));
	const bar = theme.accent(theme.glyphs.full.repeat(filled)) + theme.muted(theme.glyphs.empty.repeat(length - filled));
	return <Text>{`${bar} ${figures}`}</Text>;
}

export function Play({state, theme}: Props): ReactNode {
	const {view} = state;
	const board = boardOf(state);
	if (!board) return undefined;
	const {match, game, layout} = board;
	const {columns} = view.window;
	const scene = {game, lost: outcomeOf(match) === 'lost', view, theme, cellWidth: layout.cellWidth};
	// A long message may use the row of a closed prompt.
	const messageRows = layout.messageRows + (screenOf(state) === 'prompt' ? 0 : 1);
	return (
		<Box flexDirection="column" marginTop={layout.origin.y - layout.letterRows - bodyTop} flexShrink={0}>
			{match.paused ? (
				<Box height={layout.letterRows + layout.shown.height} alignItems="center" justifyContent="center">
					<Text bold>Paused</Text>
				</Box>
			) : (
				<Board scene={scene} layout={layout} />
			)}
			<Box justifyContent="center" marginY={layout.gap}>
				<Progress game={game} theme={theme} columns={columns} />
			</Box>
			<Message {...messageOf(state)} theme={theme} width={columns - 2} rows={messageRows} />
		</Box>
	);
}
