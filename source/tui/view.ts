import type {Reply} from '../session/reply';
import type {Session} from '../session/session';
import type {Context} from './screens/screen';
import {definitionOf, type Screen, screenFor} from './screens/table';

/** Everything that the full-screen game shows: a stack of screens with the front one last, and their context. */
export type View = {readonly context: Context; readonly screens: readonly Screen[]};

export function frontScreenOf({screens}: View): Screen {
	const front = screens.at(-1);
	if (!front) throw new Error('A session always has an activity, and so a screen.');
	return front;
}

export const withContext = (view: View, change: Partial<Context>): View => ({
	...view,
	context: {...view.context, ...change},
});

export const withFront = (view: View, screen: Screen): View => ({...view, screens: view.screens.with(-1, screen)});

/** A page, such as help, is a screen that has no activity. */
export function hasPageInFront(view: View): boolean {
	const {type} = frontScreenOf(view);
	return !view.context.session.activities.some(activity => activity.type === type);
}

export const withoutFront = (view: View): View => ({...view, screens: view.screens.slice(0, -1)});

/** Closes the screens of the activities that have ended, with the pages over them, and opens those of new ones. */
export function followSession(view: View, session: Session): View {
	const before = view.context.session.activities;
	const context = {...view.context, session};
	const ended = before.find(({serial}) => !session.activities.some(activity => activity.serial === serial));
	const keptCount = ended ? view.screens.findIndex(({type}) => type === ended.type) : view.screens.length;
	// The `forget` question is skipped, so that the list of games keeps its selection when it reopens.
	const front = view.screens.findLast(({type}) => type !== 'forget');
	const opened = session.activities
		.filter(({serial}) => !before.some(activity => activity.serial === serial))
		.map(activity =>
			screenFor(activity.type).open(activity, context, front?.type === activity.type ? front : undefined),
		);
	return {context, screens: [...view.screens.slice(0, keptCount), ...opened]};
}

function pageFor(reply: Reply): Screen | undefined {
	switch (reply.type) {
		case 'help':
			return {type: 'help'};
		case 'patterns':
			return {type: 'patterns'};
		case 'settings':
			return {type: 'settings', selected: 0};
		case 'stats':
			return {type: 'stats', stats: reply.stats, askedFor: reply.askedFor};
		case 'code':
			return {type: 'save', code: reply.code, note: reply.text};
		case 'challenge':
			return {type: 'save', code: reply.code, isChallenge: true};
		case 'rows':
			return {type: 'rows', rows: reply.rows};
		// The screens of the activities show these.
		case 'question':
		case 'tick':
		case 'message':
		case 'error':
		case 'abandoned':
		case 'opened':
		case 'board':
		case 'hint':
		case 'steps':
		case 'exercise':
		case 'odds':
		case 'analysis':
		case 'quit':
			return undefined;
	}
}

export function showReply(view: View, reply: Reply): View {
	const frontType = view.context.session.activities.at(-1)?.type;
	const getsReply = (screen: Screen): boolean => screen.type === frontType || screen === frontScreenOf(view);
	const screens = view.screens.map(
		screen => (getsReply(screen) && definitionOf(screen).onReply?.(screen, view.context, reply)) || screen,
	);
	const page = pageFor(reply);
	return {...view, screens: page ? [...screens, page] : screens};
}
