/** A box that scrolls over far more cells than it draws. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Browsers cannot lay out much more. Past it, a pixel of scrolling passes more than one of cells. */
const LONGEST_PX = 8_000_000;

export interface Axis {
  /** The cells in view. */
  first: number;
  count: number;
  /** Of the space to scroll over, and of the first cell within it. */
  length: number;
  start: number;
  scrolled: number;
  /** The scroll that brings a cell into view. */
  scrollFor(cell: number): number;
}

function axisOf(cells: number, size: number, scrolled: number, seen: number): Axis {
  const length = Math.min(cells * size, LONGEST_PX);
  const speed = length > seen ? (cells * size - seen) / (length - seen) : 1;
  const passed = Math.max(0, Math.min(scrolled, length - seen)) * speed;
  const first = Math.floor(passed / size);
  return {
    first,
    count: Math.min(Math.ceil(seen / size) + 1, cells - first),
    length,
    scrolled,
    start: passed / speed - (passed % size),
    scrollFor: (cell) =>
      Math.max((cell + 2) * size - seen, Math.min(passed, (cell - 1) * size)) / speed,
  };
}

export function useWindow(
  columns: number,
  rows: number,
  size: number,
): { box: RefObject<HTMLDivElement>; across: Axis; down: Axis } {
  const box = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, width: 0, height: 0 });

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const look = (): void =>
      setView({
        left: element.scrollLeft,
        top: element.scrollTop,
        width: element.clientWidth,
        height: element.clientHeight,
      });
    const observer = new ResizeObserver(look);
    observer.observe(element);
    element.onscroll = look;
    return () => observer.disconnect();
  }, []);

  return {
    box,
    across: axisOf(columns, size, view.left, view.width),
    down: axisOf(rows, size, view.top, view.height),
  };
}
