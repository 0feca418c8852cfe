import { strToU8, zipSync } from 'fflate';

/** Words, a number, a number with a pattern to show it by, or a formula with the value that was last worked out. */
export type Written = string | number | { value?: number; pattern?: string; formula?: string };

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const KINDS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const relations = (all: string[][]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all
    .map(([kind, target], at) => `<Relationship Id="r${at}" Type="${KINDS}/${kind}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export function date(year: number, month: number, day: number, pattern = 'd-mmm'): Written {
  return { value: Date.UTC(year, month - 1, day) / 86_400_000 + 25_569, pattern };
}

/** The files of an .xlsx, by their names. */
export function workbookParts(sheets: Record<string, Written[][]>): Record<string, string> {
  const patterns = ['General'];
  const cell = (written: Written, address: string) => {
    if (typeof written === 'string')
      return `<c r="${address}" t="inlineStr"><is><t>${escaped(written)}</t></is></c>`;
    const {
      value,
      pattern = 'General',
      formula,
    } = typeof written === 'number' ? { value: written } : written;
    if (!patterns.includes(pattern)) patterns.push(pattern);
    const inside = (formula ? `<f>${formula}</f>` : '') + (value === undefined ? '' : `<v>${value}</v>`);
    return `<c r="${address}" s="${patterns.indexOf(pattern)}">${inside}</c>`;
  };
  const row = (cells: Written[], at: number) =>
    `<row r="${at + 1}">${cells.map((each, column) => cell(each, `${String.fromCharCode(65 + column)}${at + 1}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const files = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet ${MAIN}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  ]);
  const formats = patterns.map(
    (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>`,
  );
  const styles = patterns.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`);
  return {
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${KINDS}"><sheets>${names
      .map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...names.map((_, at) => ['worksheet', `worksheets/sheet${at}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats.join('')}</numFmts><fonts><font/></fonts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(files),
  };
}

export function zipOf(files: Record<string, string>): Uint8Array<ArrayBuffer> {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, new Uint8Array(strToU8(text))])),
  );
}

export function workbook(sheets: Record<string, Written[][]>): Uint8Array<ArrayBuffer> {
  return zipOf(workbookParts(sheets));
}
