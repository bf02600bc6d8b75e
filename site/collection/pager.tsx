import type { Child } from "hono/jsx";
import { COLLECTION_MESSAGES } from "#messages/collection.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { PAGE_SIZE } from "../../shared/ui/components/case-list.tsx";
import { clamp } from "../../shared/ui/drawing/geometry.ts";
import { IconButton } from "../components/button.tsx";

interface PagerProps {
  pageIndex: number;
  lastPageIndex: number;
  matchCount: number;
  onChange(pageIndex: number): void;
}

export function Pager({ pageIndex, lastPageIndex, matchCount, onChange }: PagerProps) {
  const pageStart = pageIndex * PAGE_SIZE;
  const pageEnd = Math.min(matchCount, pageStart + PAGE_SIZE);
  const renderButton = (icon: keyof typeof VIEW_MESSAGES.pageButtons, targetIndex: number): Child => {
    const isEnabled = clamp(targetIndex, 0, lastPageIndex) !== pageIndex;
    const handleClick = isEnabled ? () => onChange(targetIndex) : undefined;
    return (
      <IconButton
        icon={icon}
        label={VIEW_MESSAGES.pageButtons[icon]}
        hidden={lastPageIndex === 0}
        onClick={handleClick}
      />
    );
  };
  return (
    <div class="pager">
      <p class="quiet" role="status">
        {matchCount > 0
          ? COLLECTION_MESSAGES.pageRange(pageStart + 1, pageEnd, matchCount)
          : COLLECTION_MESSAGES.noMatch}
      </p>
      {renderButton("first", 0)}
      {renderButton("back", pageIndex - 1)}
      {renderButton("forward", pageIndex + 1)}
      {renderButton("last", lastPageIndex)}
    </div>
  );
}
