import type {Game} from '../engine/game';
import type {Command} from '../session/commands';
import type {Marks} from '../session/explain';
import type {Match} from '../session/match';
import type {Session} from '../session/session';
import type {Stats} from '../session/stats';
import type {Odds} from '../solver/odds';
import type {Field} from './field';
import {type Layout, layoutOf, type Point, type Size, smallestWindow} from './layout';
import type {Playback} from './playback';

export type Message = {readonly text: string; readonly tone?: 'bad' | 'good'};

/** A modal that is only read. */
export type Page =
	| {readonly type: 'help'}
	| {readonly type: 'stats'; readonly stats: Stats}
	| {readonly type: 'save'; readonly code: string; readonly note?: string};

/** All that the full-screen game knows and the session does not. */
export type View = {
	readonly window: Size;
	readonly cursor: number;
	/** The top left cell in sight. */
	readonly scroll: Point;
	/** The open prompt. The welcome screen and the load modal show theirs also while this is unset. */
	readonly field?: Field;
	readonly lastLine?: string;
	readonly message?: Message;
	readonly marks?: Marks;
	/** The overlay, and the open cells that it was counted for. */
	readonly odds?: Odds & {readonly open: Uint8Array};
	/** What a slow job is doing. */
	readonly busy?: string;
	/** A fault of the stored data. It stays until the next command of the player. */
	readonly notice?: string;
	readonly playback?: Playback;
	readonly page?: Page;
	readonly pageTop: number;
	readonly pageOverflows?: boolean;
	/** The lit row of the welcome screen. */
	readonly choice: number;
	readonly confirmingNew?: boolean;
	/** What the mouse button that is down went down on. */
	readonly pressed?: string;
	/** What the last key did, where the next key may show that it was the start of a typed line. */
	readonly maybeTyping?: 'h' | 'h-and-digits' | 's' | 's-and-sealed';
};

export type State = {readonly session: Session; readonly view: View};

/** What a key or click does: changes to the view, and perhaps a command. */
export type Effect = Partial<View> & {readonly command?: Command};

export type Screen =
	'small' | 'page' | 'review' | 'replay' | 'load' | 'welcome' | 'confirm' | 'paused' | 'prompt' | 'over' | 'play';

export function screenOf({session, view}: State): Screen {
	if (view.window.columns < smallestWindow.columns || view.window.rows < smallestWindow.rows) return 'small';
	if (view.page) return 'page';
	if (view.playback) return view.playback.type;
	if (session.loading !== undefined) return 'load';
	if (!session.match) return 'welcome';
	if (view.confirmingNew) return 'confirm';
	if (session.match.paused) return 'paused';
	if (view.field) return 'prompt';
	return session.ending ? 'over' : 'play';
}

/** The match on screen, and where its board lies. */
export function boardOf({session, view}: State): {match: Match; game: Game; layout: Layout} | undefined {
	const match = view.playback?.shown ?? session.match;
	return match && {match, game: match.game, layout: layoutOf(view.window, match.game, view.odds !== undefined)};
}
