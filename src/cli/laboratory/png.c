/* The canvas as pixels. Its lettering comes from a font of the system's. */
#include "cli/laboratory/png.h"

#include "chart/canvas.h"
#include "cli/files.h"

#include <math.h>
#include <png.h>
#include <stb_truetype.h>
#include <unistd.h>

typedef struct {
    canvas base;
    arithmo_text font_file;
    stbtt_fontinfo font;
    colour pixels[ARITHMO_CHART_HEIGHT][ARITHMO_CHART_WIDTH];
} raster;

void encode_png(const colour *pixels, int columns, int rows, arithmo_text *out) {
    size_t count = (size_t)columns * (size_t)rows;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)columns,
                       .height = (png_uint_32)rows,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);

    uint8_t *channels = allocate(count, 3, NULL);
    char *bytes = allocate(size, 1, NULL);
    for (size_t i = 0; channels && i < 3 * count; i++)
        channels[i] = (uint8_t)(pixels[i / 3] >> (16 - i % 3 * 8));

    if (channels && bytes && png_image_write_to_memory(&image, bytes, &size, 0, channels, 0, NULL))
        arithmo_text_add_bytes(out, bytes, size);
    else
        out->failed = true;

    free(channels);
    free(bytes);
}

static void paint_pixel(canvas *self, int x, int y, colour paint, double cover) {
    if (x >= 0 && x < ARITHMO_CHART_WIDTH && y >= 0 && y < ARITHMO_CHART_HEIGHT && cover > 0) {
        colour *pixel = &((raster *)self)->pixels[y][x];
        *pixel = blend(*pixel, paint, fmin(cover, 1));
    }
}

static void map(canvas *self, box area, const colour *pixels, int columns, int rows) {
    int left = (int)lround(area.x), top = (int)lround(area.y);
    int width = MAX((int)lround(area.x + area.width) - left, 1),
        height = MAX((int)lround(area.y + area.height) - top, 1);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            paint_pixel(self, left + x, top + y,
                        pixels[y * rows / height * columns + x * columns / width], 1);
}

static void fill(canvas *self, box area, colour paint) {
    map(self, area, &paint, 1, 1);
}

/* A pixel is covered by how near its middle is to the segment. */
static void line(canvas *self, double x0, double y0, double x1, double y1, double width,
                 colour paint) {
    double dx = x1 - x0, dy = y1 - y0, squared = fmax(dx * dx + dy * dy, 1e-9);
    for (int y = (int)(fmin(y0, y1) - width); y <= fmax(y0, y1) + width; y++)
        for (int x = (int)(fmin(x0, x1) - width); x <= fmax(x0, x1) + width; x++) {
            double along = fmax(0, fmin(1, ((x + 0.5 - x0) * dx + (y + 0.5 - y0) * dy) / squared));
            paint_pixel(self, x, y, paint,
                        (width + 1) / 2 -
                            hypot(x + 0.5 - x0 - along * dx, y + 0.5 - y0 - along * dy));
        }
}

static double advance(const stbtt_fontinfo *font, float scale, char letter) {
    int width;
    stbtt_GetCodepointHMetrics(font, letter, &width, NULL);
    return width * (double)scale;
}

static void text(canvas *self, double x, double y, arithmo_alignment align, double size,
                 colour paint, const char *words) {
    const stbtt_fontinfo *font = &((raster *)self)->font;
    float scale = stbtt_ScaleForMappingEmToPixels(font, (float)size);
    for (const char *letter = words; *letter; letter++)
        x -= advance(font, scale, *letter) * (int)align / 2;
    for (const char *letter = words; *letter; x += advance(font, scale, *letter++)) {
        int width = 0, height = 0, left = 0, top = 0;
        uint8_t *cover = stbtt_GetCodepointBitmapSubpixel(font, scale, scale, (float)(x - floor(x)),
                                                          0, *letter, &width, &height, &left, &top);
        for (int i = 0; cover && i < width * height; i++)
            paint_pixel(self, (int)floor(x) + left + i % width,
                        (int)lround(y + 0.35 * size) + top + i / width, paint, cover[i] / 255.0);
        stbtt_FreeBitmap(cover, NULL);
    }
}

static bool load_font(raster *picture, arithmo_error *error) {
    static const char *const places[] = {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                         "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
                                         "/usr/share/fonts/TTF/DejaVuSans.ttf",
                                         "/System/Library/Fonts/Supplemental/Arial.ttf"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (access(places[i], R_OK) == 0)
            return file_read(places[i], 16 << 20, &picture->font_file, error) &&
                   (stbtt_InitFont(&picture->font, (const uint8_t *)picture->font_file.data, 0) ||
                    FAIL(error, ARITHMO_FAILED, "cannot read the font %s", places[i]));
    return FAIL(
        error, ARITHMO_FAILED,
        "a PNG needs the font DejaVu Sans (fonts-dejavu-core): install it, or write an SVG");
}

bool chart_png(arithmo_rules *rules, const arithmo_chart *chart, const arithmo_job *job,
               arithmo_text *out, arithmo_error *error) {
    raster *picture = allocate(1, sizeof *picture, error);
    if (!picture)
        return false;

    picture->base = (canvas){fill, line, text, map};
    bool ok =
        load_font(picture, error) && arithmo_chart_draw(rules, chart, job, &picture->base, error);
    if (ok)
        encode_png((const colour *)picture->pixels, ARITHMO_CHART_WIDTH, ARITHMO_CHART_HEIGHT, out);

    arithmo_text_free(&picture->font_file);
    free(picture);
    return ok && arithmo_text_check(out, error);
}
