import {type Input, keyOf} from '../terminal/input';
import {hasPageInFront, type View} from '../view';
import type {Arrival} from './aim';
import {effectOf} from './routing';

export type Queued = Input & Arrival;

/** Holds the inputs that have not been handled yet. While a job runs, those that need its result wait here. */
export class InputQueue {
	private inputs: Queued[] = [];

	add(inputs: readonly Queued[]): void {
		this.inputs = this.inputs.concat(inputs);
	}

	putFirst(input: Queued): void {
		this.inputs.unshift(input);
	}

	next(): Queued | undefined {
		return this.inputs.shift();
	}

	/** During a slow job, an input that sends no command is handled at once. A command waits, with all after it. */
	nextDuringJob(view: View): Queued | undefined {
		const urgent = this.inputs.findIndex(input => ['ctrl+c', 'ctrl+z'].includes(keyOf(input) ?? ''));
		if (urgent >= 0) return this.inputs.splice(urgent, 1)[0];
		const [first] = this.inputs;
		if (!first || !view.context.busy) return undefined;
		const {command} = effectOf(view, first);
		return !command || command.type === 'help' || command.type === 'quit' ? this.next() : undefined;
	}

	/** Returns whether Esc was pressed to cancel a slow job. If so, the inputs up to that Esc are dropped. */
	takeCancellation(view: View): boolean {
		if (!view.context.busy || hasPageInFront(view)) return false;
		const escapeIndex = this.inputs.findIndex(input => keyOf(input) === 'escape');
		this.inputs.splice(0, escapeIndex + 1);
		return escapeIndex >= 0;
	}
}
