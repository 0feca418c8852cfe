export type Verdict = 'good' | 'warning' | 'fault';

/** What one check found. It goes into bug reports, so it holds our own words and counts, and never a browser's. */
export interface Finding {
  verdict: Verdict;
  found: string;
  /** What to do on any device. */
  advice?: string;
  ios?: string;
  android?: string;
}

export const VERDICTS: Record<Verdict, string> = { good: 'Good', warning: 'Take care', fault: 'Problem' };

/** What the work gives, or else `late`: a browser that is asked for something may never answer. */
export function within<T>(milliseconds: number, work: Promise<T>, late: T): Promise<T> {
  return Promise.race([work, new Promise<T>((resolve) => setTimeout(resolve, milliseconds, late))]);
}
