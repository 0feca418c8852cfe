import { version } from '../../../package.json';
import { FORMAT, LINK_VERSION } from '../../campaign/record/format';
import { type Finding, VERDICTS } from './finding';

/** Only these parts of a user agent are told. The rest can name the device, or an app and its account. */
const BROWSER_PARTS =
  /\b(?:iPhone|iPad|Macintosh|Windows|CrOS|Linux|Safari)\b|\b(?:OS|Android) \d\d?(?:_\d)?|\b(?:Version|(?:Headless)?Chrome|CriOS|Firefox|FxiOS|SamsungBrowser|Edg(?:A|iOS)?|OPR)\/\d{1,3}(?:\.\d)?\b/g;

function browserName(): string {
  const parts = new Set(navigator.userAgent.match(BROWSER_PARTS) ?? ['unknown']);
  // An iPad says that it is a Macintosh.
  return [...parts, ...(navigator.maxTouchPoints > 0 ? ['touch'] : [])].join(', ');
}

/** For a public bug report. It is one line, because it is copied from a one-line field. */
export function makeReport(results: { name: string; finding: Finding }[]): string {
  return [
    `Hexfare ${version} (format ${FORMAT}, link ${LINK_VERSION})`,
    `Browser: ${browserName()}`,
    ...results.map(({ name, finding }) => `${name}: ${VERDICTS[finding.verdict]}. ${finding.found}`),
  ].join(' | ');
}
