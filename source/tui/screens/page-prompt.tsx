import {Box} from 'ink';
import type {ReactNode} from 'react';
import {PromptRow} from '../components/prompt';
import {type Field, startsText} from '../input/field';
import type {Mode, ScreenDefinition, ScreenProps} from './screen';
import {nothingTyped, submit, typeKey, typePaste} from './typing';

/** A page that names commands also takes one, or its letters would fall through to the board. Enter closes the page. */
export function withPrompt<State extends {readonly field?: Field}>(
	page: ScreenDefinition<State>,
): ScreenDefinition<State> {
	const typing: Mode<State> = {
		isTyping: true,
		bindings: [
			{actions: ['accept'], label: 'run', act: screen => ({...submit(screen), closes: true})},
			{actions: ['back'], label: 'cancel', act: screen => ({screen: {...screen, field: undefined}})},
		],
	};

	function Component({screen, context}: ScreenProps<State>): ReactNode {
		return (
			<>
				<page.Component screen={screen} context={context} />
				<Box flexGrow={1} />
				{!nothingTyped(screen) && <PromptRow field={screen.field} examples="" context={context} />}
			</>
		);
	}

	return {
		...page,
		modes: [page.modes[0], typing],
		modeOf: screen => (nothingTyped(screen) ? page.modes[0] : typing),
		onKey: (screen, context, key) => (nothingTyped(screen) && !startsText(key) ? {} : typeKey(screen, context, key)),
		onPaste: typePaste,
		Component,
	};
}
