/** A streaming XML tokenizer. A document tree would take hundreds of bytes for each element. */

/** `start` is the token's offset in the text. */
type XmlToken = { start: number } & (
  | { type: "open"; name: string; attributes: string; end: number }
  | { type: "close"; name: string; end: number }
  | { type: "text"; text: string; isInRoot: boolean }
  | { type: "error"; id: "malformedXml" | "xmlTooDeep" }
);

const MAX_DEPTH = 100;
const MAX_ATTRIBUTE_LENGTH = 4096;
const IGNORED = /<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>/;
// Long text is split into tokens, each of which ends after any entity that it starts.
const TEXT = /<!\[CDATA\[(.*?)\]\]>|([^<]{1,4096}[^<&]{0,10})/;
const TAG = /<(\/?)([^\s<>/!?="']+)((?:\s+[^\s<>/="']+\s*=\s*(?:"[^"<]*"|'[^'<]*')){0,100})\s*(\/?)>/;
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Record<string, string> = { amp: "&", apos: "'", gt: ">", lt: "<", quot: '"' };

/** Its groups are CDATA, text, and a tag's closing slash, name, attributes and empty-element slash. */
export function createTokenPattern(flag: "g" | "y"): RegExp {
  return new RegExp(`${IGNORED.source}|${TEXT.source}|${TAG.source}`, `s${flag}`);
}

/** Names are in lower case. `openNames` is the stack of open elements, which this updates. Stops after an error token. */
export function* tokenizeXml(xml: string, openNames: string[]): Iterable<XmlToken> {
  const pattern = createTokenPattern("y");
  for (let start = 0; start < xml.length; start = pattern.lastIndex) {
    const match = pattern.exec(xml);
    if (!match) return yield { type: "error", id: "malformedXml", start };
    const [, cdata, text, closingSlash, tagName, attributes, emptySlash] = match;
    if (cdata || text)
      yield { type: "text", text: cdata ?? decodeEntities(text), isInRoot: openNames.length > 0, start };
    if (!tagName) continue;
    const name = tagName.toLowerCase();
    if (!closingSlash) {
      if (openNames.push(name) > MAX_DEPTH) return yield { type: "error", id: "xmlTooDeep", start };
      yield { type: "open", name, attributes, start, end: pattern.lastIndex };
    }
    if (closingSlash || emptySlash) {
      if (openNames.pop() !== name) return yield { type: "error", id: "malformedXml", start };
      yield { type: "close", name, start, end: pattern.lastIndex };
    }
  }
  if (openNames.length > 0) yield { type: "error", id: "malformedXml", start: xml.trimEnd().length };
}

/** `attributes` is from an opening tag, and `name` is in lower case. */
export function getAttribute(attributes: string, name: string): string | undefined {
  const match = [...attributes.trimEnd().matchAll(ATTRIBUTE)].find(([, key]) => key.toLowerCase() === name);
  return match && decodeEntities((match[2] ?? match[3]).slice(0, MAX_ATTRIBUTE_LENGTH));
}

/** Leaves an unknown entity as it is. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:(amp|apos|gt|lt|quot)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (entity, name, number) => {
    if (name) return ENTITIES[name];
    const codePoint = Number(`0${number}`);
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
  });
}
