import {nextChange, type Playback, playUntil} from './playback';
import type {Effect, State} from './state';

/** Wakes the game when a running clock or a replay has something new to show, and at no other time. */
export class Timers {
	private clock?: NodeJS.Timeout;
	private replay?: NodeJS.Timeout;
	private playback?: Playback;

	constructor(
		private readonly now: () => number,
		private readonly dispatch: (effect: Effect) => void,
	) {}

	follow({session: {match}, view: {playback}}: State): void {
		clearTimeout(this.clock);
		if (match?.runningSince !== undefined) {
			const untilNextSecond = 1000 - (match.elapsed % 1000) - (this.now() - match.runningSince);
			this.clock = setTimeout(() => this.dispatch({command: {type: 'tick'}}), Math.max(1, untilNextSecond));
		}
		if (playback !== this.playback) this.followReplay(playback);
	}

	stop(): void {
		clearTimeout(this.clock);
		clearTimeout(this.replay);
	}

	private followReplay(playback: Playback | undefined): void {
		clearTimeout(this.replay);
		this.playback = playback;
		if (playback?.type !== 'replay' || !playback.playing) return;
		const [since, from, due] = [this.now(), playback.shown.elapsed, nextChange(playback)];
		this.replay = setTimeout(
			() => this.dispatch(playUntil(playback, Math.max(due, from + (this.now() - since) * playback.speed))),
			(due - from) / playback.speed,
		);
	}
}
