import {Box, Text} from 'ink';
import {type ReactNode, useSyncExternalStore} from 'react';
import type {Session} from '../../session/session';
import {bodyRows, smallestWindow} from '../layout';
import {screenOf} from '../state';
import type {Store} from '../store';
import type {Theme} from '../theme';
import {Footer} from './footer';
import {Header} from './header';
import {LoadModal, PageModal} from './modals';
import {Play} from './play';
import {Prompt} from './prompt';
import type {Props} from './props';
import {Welcome} from './welcome';

function Body({state, theme}: Props): ReactNode {
	const {session, view} = state;
	if (view.page) return <PageModal state={state} theme={theme} page={view.page} />;
	if (session.loading !== undefined) return <LoadModal state={state} theme={theme} />;
	return session.match || view.playback ? (
		<Play state={state} theme={theme} />
	) : (
		<Welcome state={state} theme={theme} />
	);
}

function examplesFor({match, ending}: Session): string {
	if (!match) return '12, 20x12 40, loads';
	return ending ? 'new, retry, review, quit' : 'c5, s c5, hint, save, load';
}

export function App({store, theme}: {store: Store; theme: Theme}): ReactNode {
	const state = useSyncExternalStore(store.subscribe, store.snapshot);
	const {window, field} = state.view;
	const screen = screenOf(state);
	if (screen === 'small') {
		return (
			<Box width={Math.max(1, window.columns - 1)}>
				<Text>{`Needs ${smallestWindow.columns}x${smallestWindow.rows}: this window is too small.`}</Text>
			</Box>
		);
	}
	const isModal = screen === 'page' || screen === 'load';
	return (
		<Box flexDirection="column" width={window.columns} height={window.rows}>
			<Header state={state} theme={theme} />
			<Box flexDirection="column" height={bodyRows(window) + (isModal ? 1 : 0)} flexShrink={0}>
				<Body state={state} theme={theme} />
			</Box>
			{!isModal && (
				<Box height={1} paddingLeft={1}>
					{(screen === 'prompt' || screen === 'welcome') && (
						<Prompt field={field} examples={examplesFor(state.session)} theme={theme} width={window.columns - 2} />
					)}
				</Box>
			)}
			<Footer state={state} theme={theme} />
		</Box>
	);
}
