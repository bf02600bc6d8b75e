/**
 * The text around a level, which a parser keeps on request in the level's `annotations`. It is plain JSON and is not
 * interpreted here, so that a page that only parses levels bundles none of `../solutions/`.
 */
export type Annotations = TextAnnotations | XmlAnnotations;

export interface TextAnnotations {
  /** The number of `lines[0]` in the file. */
  line: number;
  /** The original lines up to the next level's heading. Those before `headingStart` are the collection's header. */
  lines: string[];
  /** Indexes in `lines`. The board is the lines from `start` up to `end`. */
  headingStart: number;
  start: number;
  end: number;
  titleIndex?: number;
  /** The board with its decoration, in the standard alphabet. */
  rows: string[];
}

export interface XmlAnnotations {
  /** The number of the first line of `xml` in the file. */
  line: number;
  /** The markup since the previous level, or else the collection's header. */
  xmlBefore: string;
  /** The `<Level>` element. */
  xml: string;
  rows: string[];
}
