import type {PlayScreen} from '../play/state';
import type {Context, Effect} from '../screen';
import {nothingTyped} from '../typing';

// After a right answer the next drill comes by itself, once the player has stopped playing on this one.

export type RestingScreen = PlayScreen & {
	/** When the rest ends, and where the cursor was when it began. */
	readonly rest?: {readonly until: number; readonly cursor: number};
	/** The rest has run out, so the next board will come unasked. */
	readonly hasRested?: boolean;
	/** Until then, a move was meant for the board before. */
	readonly readyAt?: number;
};

const restLength = 2000;
/** Longer than it takes to notice a new board, and shorter than it takes to solve one. */
const lateMove = 700;

export const resting = (screen: RestingScreen, {now}: Context): RestingScreen => ({
	...screen,
	rest: {until: now + restLength, cursor: screen.viewport.cursor},
});

export function endRest(screen: RestingScreen, context: Context): Effect<RestingScreen> {
	const isPressing = Object.values(screen.mouse?.buttons ?? {}).some(Boolean);
	const isTyping = !nothingTyped(screen) || context.run?.text !== undefined;
	const isPlaying = screen.viewport.cursor !== screen.rest?.cursor || isPressing || isTyping;
	if (isPlaying || screen.hint || screen.odds) return {screen: resting(screen, context)};
	return {screen: {...screen, rest: undefined, hasRested: true}, command: {type: 'go-on'}};
}

export const readyTimeAfter = (replaced: RestingScreen | undefined, {now}: Context): number | undefined =>
	replaced?.hasRested ? now + lateMove : undefined;

export const isTooEarly = ({readyAt = -Infinity}: RestingScreen, {now}: Context): boolean => now < readyAt;
