import {Box, Text} from 'ink';
import {type ReactNode, useSyncExternalStore} from 'react';
import {footerGap, footerOf, stateTagOf} from './footer';
import {isMovement} from './input/actions';
import {labelOf} from './input/keys';
import {keyAtPrompt} from './input/routing';
import {isTooSmall, screenRows, smallestWindow} from './look/geometry';
import {withThemeArrows} from './look/text';
import {definitionOf} from './screens/table';
import type {Store} from './store';
import {frontScreenOf, type View, withContext} from './view';

function Footer({view}: {view: View}): ReactNode {
	const {theme} = view.context;
	const items = footerOf(view).map(({keys, does, binding}) => {
		if (binding.footerSwitch?.isOn(frontScreenOf(view)))
			return theme.tiles.restart.face(`${keys} ${does.toUpperCase()}`);
		return `${theme.accent(withThemeArrows(keys, theme))} ${theme.muted(does)}`;
	});
	const tag = stateTagOf(view);
	const paint = tag === 'TYPING' ? theme.tiles.restart.face : theme.bold;
	return <Text wrap="truncate">{` ${tag && `${paint(tag)} `}${items.join(' '.repeat(footerGap))}`}</Text>;
}

function UnderModal({view}: {view: View}): ReactNode {
	const screen = view.screens.at(-2);
	const Backdrop = screen && definitionOf(screen).Backdrop;
	return Backdrop && <Backdrop screen={screen} context={view.context} />;
}

function withPromptNote(view: View): View {
	const key = keyAtPrompt(view);
	if (!key) return view;
	const deed = isMovement(key.action) ? key.action : labelOf(key.binding, frontScreenOf(view), view.context);
	return withContext(view, {promptNote: `Enter: ${deed ?? key.action}, as the key does`});
}

export function App({store}: {store: Store}): ReactNode {
	const view = withPromptNote(useSyncExternalStore(store.subscribe, store.snapshot));
	const {window} = view.context;
	if (isTooSmall(window)) {
		return (
			<Box width={Math.max(1, window.columns - 1)}>
				<Text>{`Needs ${smallestWindow.columns}x${smallestWindow.rows}: this window is too small.`}</Text>
			</Box>
		);
	}
	const screen = frontScreenOf(view);
	const {Component, isModal} = definitionOf(screen);
	return (
		<Box flexDirection="column" width={window.columns} height={window.rows}>
			<Box flexDirection="column" height={screenRows(window)} flexShrink={0}>
				{isModal && <UnderModal view={view} />}
				<Component screen={screen} context={view.context} />
			</Box>
			<Footer view={view} />
		</Box>
	);
}
