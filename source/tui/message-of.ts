import {outcomeOf} from '../session/match';
import {playbackText} from './playback';
import type {Message, State} from './state';

function mainMessage({session: {match, ending}, view}: State): Message | undefined {
	if (view.busy) return {text: `${view.busy} Esc cancels.`};
	if (view.playback) return {text: playbackText(view.playback)};
	if (view.confirmingNew) return {text: 'Leave this game for a new one? Press y for yes.', tone: 'bad'};
	if (match?.paused) return undefined;
	return view.message ?? (match && ending && {text: ending.text, tone: outcomeOf(match) === 'won' ? 'good' : 'bad'});
}

/** What stands in the message rows. A notice comes after the first line, so that neither is pushed out of sight. */
export function messageOf(state: State): Message | undefined {
	const message = mainMessage(state);
	const {notice} = state.view;
	if (!notice || !message) return notice ? {text: notice, tone: 'bad'} : message;
	return {...message, text: message.text.split('\n').toSpliced(1, 0, notice).join('\n')};
}
