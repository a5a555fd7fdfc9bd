import {type Input, keyOf} from '../terminal/input';
import {hasPageInFront, type View} from '../view';
import type {Arrival} from './aim';
import {effectOf} from './routing';

export type Queued = Input & Arrival;

/** The inputs that are still to be taken. While a job runs, those that depend on its result wait here. */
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

	/** A slow job holds up no key that leaves the session alone. A command waits, and so does all that follows it. */
	nextDuringJob(view: View): Queued | undefined {
		const urgent = this.inputs.findIndex(input => ['ctrl+c', 'ctrl+z'].includes(keyOf(input) ?? ''));
		if (urgent >= 0) return this.inputs.splice(urgent, 1)[0];
		const [first] = this.inputs;
		if (!first || !view.context.busy) return undefined;
		const {command} = effectOf(view, first);
		return !command || command.type === 'help' || command.type === 'quit' ? this.next() : undefined;
	}

	/** Whether Esc was pressed to end a slow job. What waited for the job's result goes with it. */
	takeCancellation(view: View): boolean {
		if (!view.context.busy || hasPageInFront(view)) return false;
		const place = this.inputs.findIndex(input => keyOf(input) === 'escape');
		this.inputs.splice(0, place + 1);
		return place >= 0;
	}
}
