/* A picture that is drawn once and written as SVG or as PNG. */
#ifndef CLI_PLOT_CANVAS_H
#define CLI_PLOT_CANVAS_H

#include "base/base.h"

enum { CANVAS_WIDTH = 900, CANVAS_HEIGHT = 600 };

typedef uint32_t colour; /* 0xRRGGBB */
enum { WHITE = 0xffffff, INK = 0x26221b, RULED = 0xe2ddd2, BLUE = 0x1f5f99, ORANGE = 0xd1600a };

typedef struct {
    double x, y, width, height;
} box;

typedef enum { FROM_LEFT, CENTRED, TO_RIGHT } alignment;

typedef struct canvas canvas;
struct canvas {
    void (*fill)(canvas *self, box area, colour paint);
    void (*line)(canvas *self, double x0, double y0, double x1, double y1, double width,
                 colour paint);
    /* The text's middle is at height y. */
    void (*text)(canvas *self, double x, double y, alignment align, double size, colour paint,
                 const char *text);
    /* Stretches a map of pixels, top row first, over an area. */
    void (*map)(canvas *self, box area, const colour *pixels, int columns, int rows);
    /* Adds the file's bytes, and frees the canvas. */
    bool (*finish)(canvas *self, arithmo_text *out, arithmo_error *error);
};

canvas *svg_canvas(const char *title, arithmo_error *error);
canvas *png_canvas(arithmo_error *error);
/* A failure is left in `out`. */
void encode_png(const colour *pixels, int columns, int rows, arithmo_text *out);

/* From `from` at 0 to `to` at 1. */
static inline colour blend(colour from, colour to, double share) {
    colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (colour)((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share + 0.5)
                 << shift;
    return mixed;
}

#endif
