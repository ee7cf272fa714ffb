const OTHER_DIGIT = /(?![0-9])\p{Nd}/gu;

/** Unicode keeps each script's digits together, from zero to nine. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** With 0 to 9 in place of the digits of any other script. */
export function plainDigits(text: string): string {
  return text.replace(OTHER_DIGIT, (digit) => String(valueOfDigit(digit)));
}

const SIGNS: Record<string, string> = { '−': '-', '،': ',', '٫': '.', '٬': "'", '\u061c': '' };

/** A number as a US keyboard would type it. Not all of it is normalised, since "10²" is not 102. */
export function plainNumber(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return plainDigits(text).replace(/[−،٫٬\u061c！-～]/g, (sign) => SIGNS[sign] ?? sign.normalize('NFKC'));
}
