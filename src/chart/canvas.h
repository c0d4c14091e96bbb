/* Short names for what is drawn with, and the colours. */
#ifndef CHART_CANVAS_H
#define CHART_CANVAS_H

#include "arithmo/chart.h"
#include "base/base.h"

typedef arithmo_canvas canvas;
typedef arithmo_colour colour;
typedef arithmo_box box;

enum { WHITE = 0xffffff, INK = 0x26221b, RULED = 0xe2ddd2, BLUE = 0x1f5f99, ORANGE = 0xd1600a };

/* From `from` at 0 to `to` at 1. */
static inline colour blend(colour from, colour to, double share) {
    colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (colour)((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share + 0.5)
                 << shift;
    return mixed;
}

#endif
