// Bytes as text that can stand in a script element: six bytes to seven ASCII characters. Base64
// would make the page 90 kB larger.

const BASE = 116;
/** HTML would change NUL and line ends, and `<` could close the element. */
const DIGITS = Array.from({ length: 127 }, (_, code) => code)
  .filter((code) => ![0, 10, 13, 60].includes(code))
  .slice(-BASE);

/** The last group is filled up with zeros. */
export function toDigits(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += 6) {
    let group = 0;
    for (let at = 5; at >= 0; at--) group = group * 256 + (bytes[start + at] ?? 0);
    for (let at = 0; at < 7; at++, group = Math.floor(group / BASE)) {
      text += String.fromCharCode(DIGITS[group % BASE] ?? 0);
    }
  }
  return text;
}

export function fromDigits(text: string, length: number): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (const [value, code] of DIGITS.entries()) values[code] = value;
  const bytes = new Uint8Array(length);
  for (let start = 0, filled = 0; filled < length; start += 7) {
    let group = 0;
    for (let at = 6; at >= 0; at--)
      group = group * BASE + (values[text.charCodeAt(start + at)] ?? 0);
    for (let at = 0; at < 6; at++, group = Math.floor(group / 256)) bytes[filled++] = group % 256;
  }
  return bytes;
}
