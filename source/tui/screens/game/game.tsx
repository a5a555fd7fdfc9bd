import type {ReactNode} from 'react';
import {cellsWhere} from '../../../engine/grid';
import {isOver, type Match} from '../../../match/match';
import {isDisposable} from '../../../session/game/new-game';
import {BoardPage, DimmedBoard} from '../../board/board-page';
import {layoutOf} from '../../board/layout';
import {faceArea} from '../../board/status-lines';
import {LinesAt} from '../../components/line';
import {keyName} from '../../input/actions';
import {keysFor} from '../../input/binding-keys';
import {withLessonKey} from '../learning/lesson-key';
import {openPlay, playing} from '../play/playing';
import {boardOf, hasPrompt, type PlayScreen, withPromptClosed} from '../play/state';
import type {ActivityScreen, Button, Context, Effect, Mode, ScreenProps} from '../screen';
import {
	afterGameBindings,
	answerYes,
	asking,
	askingOrPlayingOn,
	ended,
	endedInCourse,
	newGameAfter,
	running,
	typing,
} from './modes';
import {gameView, offerArea} from './view';

/** Where play goes on: at the last move, or in the area that a no-guess board comes with. */
function startingCell({moves, initial, kind, rival}: Match): number {
	const open = kind.noGuess ? cellsWhere(initial, cell => initial.open[cell]) : [];
	return moves.at(-1)?.cell ?? rival?.firstReveal ?? open[open.length >> 1] ?? 0;
}

function modeOf(screen: PlayScreen, context: Context): Mode<PlayScreen> {
	if (screen.question) return askingOrPlayingOn;
	if (hasPrompt(screen)) return typing;
	const {ending, followUp} = boardOf(screen, context);
	if (followUp) return endedInCourse;
	return ending ? ended : running;
}

function restart(screen: PlayScreen, context: Context): Effect<PlayScreen> {
	const {match} = boardOf(screen, context);
	if (screen.question?.command.type === 'new') return answerYes(screen);
	return newGameAfter(withPromptClosed(screen), context, !isOver(match) && !isDisposable(match));
}

function faceButton(screen: PlayScreen, context: Context): Button<PlayScreen> {
	const {header} = layoutOf(context, boardOf(screen, context).match.game);
	return {...faceArea(header), name: screen.question ? 'confirm' : 'restart', act: restart};
}

type Offer = Button<PlayScreen> & {readonly key: string};

/** Two to a row. */
function offersOf(screen: PlayScreen, context: Context): Offer[] {
	const area = offerArea(screen, context);
	if (!area) return [];
	const columns = Math.min(17, area.columns >> 1);
	const open = afterGameBindings.filter(binding => binding.when?.(screen, context) ?? true);
	return open.flatMap((binding, place) => {
		const {actions, label, act} = binding;
		const [action] = actions;
		const [key] = action ? keysFor(action, binding, ended, context) : [];
		if (!action || !key) return [];
		return {
			x: area.x + (place % 2) * columns,
			y: area.y + (place >> 1),
			columns: columns - 1,
			name: String(label),
			key: keyName(key),
			standsFor: action,
			act: (now: PlayScreen, later: Context) => act(now, later, action),
		};
	});
}

function GamePage({screen, context}: ScreenProps<PlayScreen>): ReactNode {
	const {theme} = context;
	return (
		<>
			<BoardPage view={gameView(screen, context)} context={context} />
			{offersOf(screen, context).map(({x, y, columns, name, key}) => (
				<LinesAt key={name} x={x} y={y} lines={[`${theme.accent(key)} ${name.slice(0, columns - key.length - 1)}`]} />
			))}
		</>
	);
}

export const game: ActivityScreen<PlayScreen, 'game'> = {
	...playing,
	open: ({match}, context, replaced) => openPlay('game', startingCell(match), context, replaced),
	modes: [running, ended, typing, asking],
	modeOf: (screen, context) => withLessonKey(modeOf(screen, context), screen.hint?.lessonOn, context),
	buttonsOf: (screen, context) => [faceButton(screen, context), ...offersOf(screen, context)],
	Backdrop: ({screen, context}) => <DimmedBoard view={gameView(screen, context)} context={context} />,
	Component: GamePage,
};
