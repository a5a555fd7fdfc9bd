import {currentMatch} from '../session/game/current-game';
import {definitionOf} from './screens/table';
import {frontScreenOf, type View} from './view';

/** A timeout that is set for a time on the host's clock. Setting it again replaces the earlier time. */
export class Alarm {
	private timeout?: NodeJS.Timeout;

	constructor(
		private readonly now: () => number,
		private readonly callback: () => void,
	) {}

	/** Passing undefined cancels the alarm. */
	set(time: number | undefined): void {
		clearTimeout(this.timeout);
		if (time !== undefined) this.timeout = setTimeout(this.callback, Math.max(1, time - this.now()));
	}
}

export const nextWake = (view: View): number | undefined =>
	definitionOf(frontScreenOf(view)).wakesAt?.(frontScreenOf(view));

/** A running clock is read every second, so a gap this long means that the machine slept. */
const sleepThreshold = 5000;

export function hasSlept({context: {session, now}}: View): boolean {
	return now - (currentMatch(session)?.runningSince ?? now) > sleepThreshold;
}
