export interface NoteLine {
  text: string;
  /** Its number in the input file. */
  line: number;
}

/** The text of a level other than its board and its title. */
export interface LevelNotes {
  /** The collection's header, which only its first level has. */
  header: NoteLine[];
  /** The lines above the board. */
  heading: NoteLine[];
  /** The lines below the board, with the stored solutions. */
  notes: NoteLine[];
}
