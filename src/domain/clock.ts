export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export function addSeconds(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}

export function addMinutes(time: Date, minutes: number): Date {
  return addSeconds(time, minutes * 60);
}
