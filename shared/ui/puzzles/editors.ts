/** The registry of editors, which the page loads only with its edit mode. They run only in the browser. */
import type { CaseOf, Kind } from "../../puzzles/definitions.ts";
import type { Editor } from "../interfaces.ts";
import { boxesEditor } from "./boxes/editor.tsx";
import { mountainEditor } from "./mountain/editor.tsx";
import { sokobanEditor } from "./sokoban/editor.tsx";
import { warehouseEditor } from "./warehouse/editor.tsx";

const EDITORS: { [K in Kind]: Editor<CaseOf<K>> } = {
  boxes: boxesEditor,
  warehouse: warehouseEditor,
  mountain: mountainEditor,
  sokoban: sokobanEditor,
};

export function getEditor(kind: Kind): Editor {
  return EDITORS[kind] as Editor;
}
