/* A chart as SVG. */
#include "chart/chart.h"

typedef struct {
    canvas base;
    arithmo_text out;
    arithmo_png_encoder *encode_png;
} svg;

static arithmo_text *out_of(canvas *self) {
    return &((svg *)self)->out;
}

static void add_escaped(arithmo_text *out, const char *text) {
    for (; *text; text++)
        arithmo_text_format(out, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
}

static void fill(canvas *self, box area, colour paint) {
    arithmo_text_format(
        out_of(self),
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\"/>\n", area.x,
        area.y, area.width, area.height, paint);
}

static void line(canvas *self, double x0, double y0, double x1, double y1, double width,
                 colour paint) {
    arithmo_text_format(out_of(self),
                        "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"#%06x\" stroke-width=\"%g\"/>\n",
                        x0, y0, x1, y1, paint, width);
}

static void text(canvas *self, double x, double y, arithmo_alignment align, double size,
                 colour paint, const char *words) {
    static const char *const anchors[] = {"start", "middle", "end"};
    arithmo_text_format(
        out_of(self),
        "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" font-size=\"%g\" fill=\"#%06x\">", x,
        y + 0.35 * size, anchors[align], size, paint);
    add_escaped(out_of(self), words);
    arithmo_text_add(out_of(self), "</text>\n");
}

static void add_base64(arithmo_text *out, const arithmo_text *bytes) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    for (size_t at = 0; at < bytes->length; at += 3) {
        size_t left = MIN(bytes->length - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < left; i++)
            group |= (uint32_t)(uint8_t)bytes->data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            text_add_char(out, digits[i <= left ? group >> (18 - 6 * i) & 63 : 64]);
    }
    out->failed |= bytes->failed;
}

/* A header, and then the pixels as they lie in memory. A negative height puts the top row first. */
static void encode_bmp(const colour *pixels, int columns, int rows, arithmo_text *out) {
    enum { HEADER = 54, INFO = 40, ONE_PLANE_OF_32_BITS = 1 | 32 << 16 };
    int size = columns * rows * (int)sizeof *pixels;
    const int32_t header[13] = {HEADER + size,       0, HEADER, INFO, columns, -rows,
                                ONE_PLANE_OF_32_BITS};

    arithmo_text_add(out, "BM");
    arithmo_text_add_bytes(out, (const char *)header, sizeof header);
    arithmo_text_add_bytes(out, (const char *)pixels, (size_t)size);
}

static void map(canvas *self, box area, const colour *pixels, int columns, int rows) {
    arithmo_png_encoder *encode_png = ((svg *)self)->encode_png;
    arithmo_text image = {0};
    (encode_png ? encode_png : encode_bmp)(pixels, columns, rows, &image);

    arithmo_text_format(
        out_of(self),
        "<image x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" preserveAspectRatio=\"none\" "
        "style=\"image-rendering:pixelated\" href=\"data:image/%s;base64,",
        area.x, area.y, area.width, area.height, encode_png ? "png" : "bmp");
    add_base64(out_of(self), &image);
    arithmo_text_add(out_of(self), "\"/>\n");
    arithmo_text_free(&image);
}

bool arithmo_chart_svg(arithmo_rules *rules, const arithmo_chart *asked, const arithmo_job *job,
                       arithmo_text *out, arithmo_error *error) {
    chart figure;
    if (!plan_chart(&figure, rules, asked, job, error))
        return false;

    svg picture = {{fill, line, text, map}, .encode_png = asked->encode_png};
    arithmo_text_format(&picture.out,
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                        "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" role=\"img\">\n<title>",
                        ARITHMO_CHART_WIDTH, ARITHMO_CHART_HEIGHT, ARITHMO_CHART_WIDTH,
                        ARITHMO_CHART_HEIGHT);
    add_escaped(&picture.out, figure.title);
    arithmo_text_add(&picture.out, "</title>\n");

    bool ok = draw_chart(&figure, &picture.base, error) && arithmo_text_check(&picture.out, error);
    if (ok)
        arithmo_text_format(out, "%s</svg>\n", picture.out.data);
    arithmo_text_free(&picture.out);
    return ok && arithmo_text_check(out, error);
}
